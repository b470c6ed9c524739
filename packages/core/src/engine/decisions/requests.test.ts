import { describe, expect, it } from 'vitest'
import { ABANDONED_AFTER_MS, MAX_SEAT_CLAIMS } from '../../protocol/limits'
import { buildReplay } from '../replay'
import { add, tallyGame } from '../testing/tally-game'
import { playingRoom, testRoom } from '../testing/test-room'

const undo = { type: 'undo-requested' }
const answer = (player, isAccepted) =>
  player.send({ type: 'request-answered', requestId: player.room.requests[0].requestId, isAccepted })

it('takes no agreed result in a co-operative game', async () => {
  const room = testRoom({ ...tallyGame, isCooperative: true })
  const players = [await room.join('ann'), await room.join('bob')]
  for (const player of players) await player.send({ type: 'player-readied', isReady: true })
  expect(await players[0].send({ type: 'result-proposed', winners: [0] })).toMatchObject({ code: 'not-allowed' })
  expect(players[0].room).toMatchObject({ status: 'playing', requests: [] })
})

const claim = (seat) => ({ type: 'seat-claim-requested', seat })

/** Tally for up to three, whose bot in the last seat peeks once. */
const gameWithBots = {
  ...tallyGame,
  seats: { min: 2, max: 3 },
  status: ({ hasPeeked }) => ({ awaited: hasPeeked[2] ? [] : [2], winners: null }),
  autoplay: {
    forcedMove: () => undefined,
    bots: { levels: ['steady'], standInLevel: 'steady', move: () => ({ type: 'peeked' }), paceMs: () => 1000 },
  },
}

async function withBot() {
  const room = testRoom(gameWithBots)
  const [ann, bob, cat] = [await room.join('ann'), await room.join('bob'), await room.join('cat', 'spectator')]
  await ann.send({ type: 'bot-seated', seat: 2, level: 'steady' })
  for (const player of [ann, bob]) await player.send({ type: 'player-readied', isReady: true })
  return { ...room, ann, bob, cat }
}

describe('undo', () => {
  it('takes one’s own harmless moves back at once, one by one, and keeps the chat', async () => {
    const { ann, bob } = await playingRoom(tallyGame)
    for (const command of [add(1), add(2), { type: 'chat-sent', text: 'oops' }, undo]) await ann.send(command)
    expect(bob.view.totals).toEqual([1, 0])
    await ann.send(undo)
    expect(bob.view.totals).toEqual([0, 0])
    expect(await ann.send(undo)).toMatchObject({ reason: 'nothing-to-undo' })
    expect(JSON.stringify(await bob.history())).toContain('oops')
  })

  it('asks first after a peek, and the log says that something was seen', async () => {
    const { ann, bob } = await playingRoom(tallyGame)
    const { seq } = await ann.send({ type: 'peeked' })
    await ann.send(undo)
    expect(await answer(ann, true)).toMatchObject({ code: 'not-allowed' })
    await answer(bob, false)
    expect(ann.view.secrets[0]).not.toBeNull()
    await ann.send(undo)
    expect((await answer(bob, true)).events.at(-1)).toMatchObject({ type: 'game-rewound', revealingSeqs: [seq] })
    expect(ann.view.secrets).toEqual([null, null])
  })

  it('asks before crossing another’s move, and lets the question lapse when the table changes', async () => {
    const { ann, bob } = await playingRoom(tallyGame)
    await Promise.all([ann.send(add(1)), bob.send(add(2)), ann.send(undo)])
    const [{ requestId }] = bob.room.requests
    await ann.send({ type: 'peeked' })
    expect(await bob.send({ type: 'request-answered', requestId, isAccepted: true })).toMatchObject({
      code: 'outdated',
    })
    expect(bob.view.totals).toEqual([1, 2])
  })

  it('cannot bring a finished game back', async () => {
    const { ann } = await playingRoom(tallyGame)
    await ann.send(add(1000))
    expect(ann.room.result).toEqual({ winners: [0], reason: 'rules' })
    expect(await ann.send(undo)).toMatchObject({ reason: 'game-over' })
  })
})

describe('ending a game', () => {
  it('agrees on a result, keeps score through a rematch, and ignores a concession meant for the last game', async () => {
    const { ann, bob } = await playingRoom(tallyGame)
    for (const type of ['result-proposed', 'rematch-requested'])
      for (const player of [ann, bob]) await player.send({ type, winners: [1] })
    for (const player of [ann, bob]) await player.send({ type: 'player-readied', isReady: true })
    expect(await bob.send({ type: 'game-conceded', gameNumber: 1 })).toMatchObject({ code: 'outdated' })
    expect(ann.room).toMatchObject({ status: 'playing', gameNumber: 2, score: [0, 1] })
  })

  it('closes a game only once the other has long been away', async () => {
    const { ann, bob, clock } = await playingRoom(tallyGame)
    clock.now += ABANDONED_AFTER_MS
    bob.connection.close()
    expect(await ann.send({ type: 'game-closed' })).toMatchObject({ reason: 'not-abandoned' })
    clock.now += ABANDONED_AFTER_MS
    await ann.send({ type: 'game-closed' })
    expect(ann.room.result).toEqual({ winners: [], reason: 'abandoned' })
  })
})

describe('a seat', () => {
  it('is never claimed from a person, whoever would approve, in a game or after it', async () => {
    const { ann, bob, join } = await playingRoom(gameWithBots)
    bob.connection.close()
    const thief = await join('thief', 'spectator')
    const refusals = [await thief.send(claim(1))]
    for (const command of [{ type: 'stand-in-requested', seat: 1 }, { type: 'game-conceded' }]) {
      expect(await ann.send(command)).toMatchObject({ ok: true })
      refusals.push(await thief.send(claim(1)))
    }
    expect(refusals).toMatchObject(Array(3).fill({ code: 'not-allowed', reason: 'seat-of-person' }))
    expect((await join('bob')).seat).toBe(1)
  })

  it('is taken over from its bot only once every seated person agrees', async () => {
    const { ann, bob, cat } = await withBot()
    await cat.send(claim(2))
    expect(await answer(cat, true)).toMatchObject({ code: 'not-seated' })
    await answer(ann, true)
    expect(cat.seat).toBeNull()
    await answer(bob, false)
    await cat.send(claim(2))
    for (const player of [ann, bob]) await answer(player, true)
    expect([cat.seat, ann.room.seats[2]]).toEqual([2, { playerId: 'cat', name: 'cat', isReady: true }])
  })

  it('is not handed over on consent that was given before another person sat down', async () => {
    const room = testRoom(gameWithBots)
    const [ann, cat] = [await room.join('ann'), await room.join('cat', 'spectator')]
    await ann.send({ type: 'bot-seated', seat: 2, level: 'steady' })
    const { seq: requestId } = await cat.send(claim(2))
    await room.join('bob')
    expect(await ann.send({ type: 'request-answered', requestId, isAccepted: true })).toMatchObject({
      code: 'outdated',
    })
  })

  it('shows whoever takes it over its past as a spectator saw it, in history and in the replay', async () => {
    const { ann, bob, cat, wait, storage, stored } = await withBot()
    const startSeq = ann.room.statusSeq
    await wait(1000)
    const secret = String((await stored()).game.secrets[2])
    await cat.send(claim(2))
    for (const player of [ann, bob]) await answer(player, true)
    const { entries } = await cat.history()
    expect(entries.flatMap(({ events }) => events)).toContainEqual({ type: 'peeked', seat: 2, secret: null })
    expect(JSON.stringify(entries)).not.toContain(secret)

    const request = { startSeq, endSeq: cat.seq, viewer: 2, seatedSeq: cat.room.seatedSeqs[2] }
    const replay = await buildReplay(gameWithBots, storage, request)
    expect(JSON.stringify([replay.start, replay.entries.slice(0, -1)])).not.toContain(secret)
    expect(replay.entries.at(-1).events.at(-1)).toMatchObject({ type: 'seat-claimed', state: cat.view })
    expect(JSON.stringify(cat.view)).toContain(secret)
  })

  it('can be asked for only so often, and asking uses up none of the game’s commands', async () => {
    const { cat, stored } = await withBot()
    for (let count = 0; count < MAX_SEAT_CLAIMS; count++) expect(await cat.send(claim(2))).toMatchObject({ ok: true })
    expect(await cat.send(claim(2))).toMatchObject({ code: 'limit-reached' })
    expect((await stored()).usage.commandCount).toBe(0)
  })

  it('gives its next player none of the last one’s secrets, in the view or the history', async () => {
    const room = await playingRoom(tallyGame)
    const { secret } = (await room.bob.send({ type: 'peeked' })).events[0]
    expect(await room.bob.send({ type: 'seat-left' })).toMatchObject({ reason: 'game-running' })
    for (const type of ['game-conceded', 'seat-left']) await room.bob.send({ type })
    const cat = await room.join('cat')
    await cat.history()
    expect([cat.seat, cat.room.status, cat.room.score, room.bob.seat]).toEqual([1, 'lobby', [0, 0], null])
    expect(cat.heard.join()).not.toContain(String(secret))
  })
})
