import { describe, expect, it } from 'vitest'
import { ABANDONED_AFTER_MS } from '../../protocol/limits'
import { add, tallyGame } from '../testing/tally-game'
import { playingRoom } from '../testing/test-room'

const undo = { type: 'undo-requested' }
const answer = (player, isAccepted) =>
  player.send({ type: 'request-answered', requestId: player.room.requests[0].requestId, isAccepted })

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
  it('is claimed only while its player is away, and with another player’s approval', async () => {
    const room = await playingRoom(tallyGame)
    await room.bob.send({ type: 'peeked' })
    const newBrowser = await room.join('bob-again', 'spectator')
    const claim = () => newBrowser.send({ type: 'seat-claim-requested', seat: 1 })
    expect(await claim()).toMatchObject({ reason: 'seat-not-away' })
    room.bob.connection.close()
    await claim()
    expect(await answer(newBrowser, true)).toMatchObject({ code: 'not-seated' })
    await answer(room.ann, true)
    expect([newBrowser.seat, newBrowser.view.secrets]).toEqual([1, room.bob.view.secrets])
    await expect(room.join('bob')).rejects.toMatchObject({ code: 'room-full' })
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
