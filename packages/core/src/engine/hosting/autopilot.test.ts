import { describe, expect, it } from 'vitest'
import { add, tallyGame } from '../testing/tally-game'
import { playingRoom, testRoom } from '../testing/test-room'

/** Whoever is furthest behind is awaited. A bot adds 10; a forced move adds 100. */
function racingGame({ deadline, awayLimitMs, move = () => add(10), forcedMove = () => add(100), max = 2 } = {}) {
  return {
    ...tallyGame,
    seats: { min: 2, max },
    status: (state) => ({
      ...tallyGame.status(state),
      awaited: [state.totals.indexOf(Math.min(...state.totals))],
      deadline,
    }),
    autoplay: {
      forcedMove,
      awayLimitMs,
      bots: { levels: ['steady'], standInLevel: 'steady', move, paceMs: () => 1000 },
    },
  }
}

async function againstBot(game) {
  const room = testRoom(game)
  const ann = await room.join('ann')
  await ann.send({ type: 'bot-seated', seat: 1, level: 'steady' })
  await ann.send({ type: 'player-readied', isReady: true })
  await ann.send(add(25))
  return { ...room, ann }
}

describe('a bot', () => {
  it('moves at its pace, rests in an empty room, and goes on after a restart', async () => {
    const { ann, wait, stored, storage } = await againstBot(racingGame())
    await wait(1999)
    expect(ann.view.totals).toEqual([25, 10])
    ann.connection.close()
    await wait(60_000)
    expect((await stored()).game.totals).toEqual([25, 10])
    const restarted = testRoom(racingGame(), { storage })
    const back = await restarted.join('ann')
    await restarted.wait(60_000)
    expect(back.view.totals).toEqual([25, 30])
  })

  it('is handed a view, and is not asked for consent', async () => {
    const seen = []
    const { ann, wait } = await againstBot(racingGame({ move: (view) => (seen.push(view.secrets[0]), add(30)) }))
    await ann.send({ type: 'peeked' })
    await wait(1000)
    await ann.send({ type: 'undo-requested' })
    expect([seen, ann.view.totals]).toEqual([[null], [25, 0]])
  })

  it('falls back on the forced move when refused, and stops if that is refused too', async () => {
    const clumsy = await againstBot(racingGame({ move: () => add(-1) }))
    await clumsy.wait(60_000)
    expect(clumsy.ann.view.totals).toEqual([25, 100])
    const stuck = await againstBot(racingGame({ move: () => add(-1), forcedMove: () => add(-1) }))
    await stuck.wait(60_000)
    expect(stuck.faults).toHaveLength(1)
  })

  it('stands in for a player who is away, until they are back', async () => {
    const { ann, bob, wait, join } = await playingRoom(racingGame())
    const askForStandIn = () => ann.send({ type: 'stand-in-requested', seat: 1 })
    expect(await askForStandIn()).toMatchObject({ reason: 'seat-not-away' })
    bob.connection.close()
    await askForStandIn()
    await ann.send(add(25))
    await wait(1000)
    await join('bob')
    await wait(60_000)
    expect([ann.view.totals, ann.room.seats[1]]).toEqual([[25, 10], { playerId: 'bob', name: 'bob', isReady: true }])
  })

  it('plays on for one of three who concedes, and the game ends when the last but one person does', async () => {
    const room = testRoom(racingGame({ max: 3 }))
    const players = [await room.join('ann'), await room.join('bob'), await room.join('cat')]
    for (const player of players) await player.send({ type: 'player-readied', isReady: true })
    await players[0].send({ type: 'game-conceded' })
    await room.wait(1000)
    expect(await players[0].send(add(1))).toMatchObject({ reason: 'conceded' })
    await players[1].send({ type: 'game-conceded' })
    expect([players[2].view.totals, players[2].room.result?.winners]).toEqual([[10, 0, 0], [2]])
  })
})

describe('a bot in a person’s seat', () => {
  it('agrees to no result for them', async () => {
    const { ann, bob } = await playingRoom(racingGame())
    bob.connection.close()
    await ann.send({ type: 'stand-in-requested', seat: 1 })
    await ann.send({ type: 'result-proposed', winners: [0] })
    expect(ann.room).toMatchObject({ status: 'playing', requests: [{ awaited: [1] }] })
  })

  it('wins nothing for one who has conceded', async () => {
    const room = testRoom(racingGame({ max: 3, move: () => add(1000) }))
    const players = [await room.join('ann'), await room.join('bob'), await room.join('cat')]
    for (const player of players) await player.send({ type: 'player-readied', isReady: true })
    await players[0].send({ type: 'game-conceded' })
    await room.wait(1000)
    expect(players[1].room).toMatchObject({ result: { winners: [] }, score: [0, 0, 0] })
  })
})

describe('a forced move', () => {
  it('is made when time runs out, and the log says so', async () => {
    const { ann, wait } = await playingRoom(racingGame({ deadline: 31_000 }))
    await wait(29_999)
    expect(ann.view.totals).toEqual([0, 0])
    await wait(1)
    expect((await ann.history()).entries.at(-1).events).toEqual([
      { type: 'added', seat: 0, amount: 100 },
      { type: 'move-forced', seat: 0, cause: 'time' },
    ])
  })

  it('is made for a player who has been away too long, and for nobody else', async () => {
    const { ann, bob, wait } = await playingRoom(racingGame({ awayLimitMs: 30_000 }))
    await bob.send(add(1))
    ann.connection.close()
    await wait(600_000)
    expect(bob.view.totals).toEqual([100, 1])
  })
})

describe('with the clock set back nine hours', () => {
  const NINE_HOURS = 9 * 3_600_000

  it('a bot keeps its pace, also when the clock was set while the server was down', async () => {
    const { ann, wait, setClockBack, storage } = await againstBot(racingGame())
    setClockBack(NINE_HOURS)
    await wait(2000)
    expect(ann.view.totals).toEqual([25, 10])
    ann.connection.close()
    const restarted = testRoom(racingGame(), { storage })
    restarted.setClockBack(NINE_HOURS)
    const back = await restarted.join('ann')
    await restarted.wait(2000)
    expect(back.view.totals).toEqual([25, 30])
  })

  it.each([{ deadline: 31_000 }, { awayLimitMs: 30_000 }])('time still runs out, by %o', async (limit) => {
    const { ann, bob, wait, setClockBack } = await playingRoom(racingGame(limit))
    await ann.send(add(1))
    bob.connection.close()
    await wait(0)
    setClockBack(NINE_HOURS)
    await ann.snapshot()
    await wait(29_000)
    expect(ann.view.totals[1]).toBe(0)
    await wait(1000)
    expect(ann.view.totals[1]).toBe(100)
  })
})
