import { describe, expect, it } from 'vitest'
import { findSampleDeck } from '../../cards/decks'
import { cardsGame } from '../../cards/game'
import { LATE_GAME_MS, leaderBy, OVERTIME_MS, overtimeTurnsLeft } from '../../protocol/match'
import { seededRandom } from '../random'
import { createReservedRoom } from '../reserved-room'
import { testRoom } from '../testing/test-room'

const MINUTE = 60_000
const options = { firstPlayer: 0, turnSeconds: null }

async function seated(room) {
  const players = [await room.join('ann'), await room.join('bob')]
  const all = async (command) => {
    for (const player of players) expect(await player.send(command)).toMatchObject({ ok: true })
  }
  const ready = () => all({ type: 'player-readied', isReady: true })
  return {
    ...room,
    ann: players[0],
    bob: players[1],
    all,
    ready,
    match: () => room.live().room.match,
    nextGame: () => all({ type: 'rematch-requested' }).then(ready),
    agree: (...winners) => all({ type: 'result-proposed', winners }),
  }
}

async function friendlyMatch(rules) {
  const table = await seated(testRoom(cardsGame, { options, resolve: () => findSampleDeck('sample-1') }))
  await table.all({ type: 'deck-selected', deckId: 'sample-1' })
  await table.ann.send({ type: 'match-set', ...rules })
  await table.ready()
  return table
}

function tournamentTable(rules, needsWinner = false) {
  const seats = ['ann', 'bob'].map((playerId, seat) => ({
    playerId,
    name: playerId,
    setUp: { command: { type: 'deck-selected', deckId: 'entered' }, resource: findSampleDeck(`sample-${seat + 1}`) },
  }))
  const tournament = { tournamentId: 'friday', round: 1 }
  const reservation = { code: 'TESTED', hostId: 'ann', options, tournament, seats, rules, needsWinner, now: 1000 }
  const first = createReservedRoom(cardsGame, reservation, seededRandom(1))
  return seated(testRoom(cardsGame, { first, resolve: () => ({ name: 'Other', cards: [], actionPointCards: [] }) }))
}

describe('a match', () => {
  it('goes to the first who wins most of its games, with each loser choosing who starts', async () => {
    const table = await friendlyMatch({ bestOf: 3, minutes: null })
    await table.agree(0)
    await table.nextGame()
    expect(table.ann.view).toMatchObject({ stage: 'choosing', chooser: 1 })
    await table.ann.send({ type: 'game-conceded' })
    expect(table.match()).toMatchObject({ wins: [1, 1], result: null })
    await table.nextGame()
    await table.agree(1)
    expect(table.bob.room.match).toMatchObject({ wins: [1, 2], result: { winner: 1, reason: 'games' } })

    await table.nextGame()
    expect(table.match()).toMatchObject({ bestOf: 3, wins: [0, 0], result: null })
  })

  it('is drawn when its games run out level', async () => {
    const table = await friendlyMatch({ bestOf: 3, minutes: null })
    for (const winners of [[0], []]) await table.agree(...winners).then(table.nextGame)
    await table.agree(1)
    expect(table.match().result).toEqual({ winner: null, reason: 'games' })
  })

  it('cannot be changed while it is under way, and starts afresh for a new player', async () => {
    const table = await friendlyMatch({ bestOf: 3, minutes: 30 })
    await table.agree(1)
    await table.all({ type: 'rematch-requested' })
    const change = { type: 'match-set', bestOf: 5, minutes: null }
    expect(await table.ann.send(change)).toMatchObject({ reason: 'match-running' })
    await table.bob.send({ type: 'seat-left' })
    expect(table.match()).toMatchObject({ wins: [0, 0], deadline: null })
  })
})

describe('a match’s clock', () => {
  it('counts three more turns or five minutes at time, and ends no game', async () => {
    const table = await friendlyMatch({ bestOf: 3, minutes: 30 })
    await table.all({ type: 'hand-kept' })
    await table.ann.send({ type: 'turn-ended', turnNumber: 1 })
    await table.wait(30 * MINUTE - 1)
    expect(table.match().overtime).toBeNull()
    await table.wait(1)
    const { overtime } = table.bob.room.match
    const { now } = table.clock
    expect([2, 5, 6].map((turn) => overtimeTurnsLeft(overtime, turn, now))).toEqual([3, 0, -1])
    expect([OVERTIME_MS - 1, OVERTIME_MS].map((later) => overtimeTurnsLeft(overtime, 2, now + later))).toEqual([3, -1])

    await table.wait(60 * MINUTE)
    expect(table.live().room.status).toBe('playing')
    await table.agree(1)
    expect(table.match().result).toEqual({ winner: 1, reason: 'time' })
  })

  it('proposes whoever has more life, and then the larger deck', async () => {
    const table = await friendlyMatch({ bestOf: 1, minutes: 30 })
    await table.all({ type: 'hand-kept' })
    const leader = () => leaderBy(...cardsGame.matches.tiebreaksOf(table.bob.view).map(({ figures }) => figures))
    expect(leader()).toBeNull()
    await table.ann.send({ type: 'card-drawn', count: 5 })
    expect(leader()).toBe(1)
    await table.bob.send({ type: 'card-moved', from: { zone: 'life', index: 0 }, zone: 'sideline' })
    expect(leader()).toBe(0)
  })

  it('outlives a restart, and calls time as soon as the room is loaded', async () => {
    const before = await friendlyMatch({ bestOf: 1, minutes: 30 })
    await before.host.close()
    const after = testRoom(cardsGame, { storage: before.storage })
    after.clock.now += 31 * MINUTE
    const ann = await after.join('ann')
    await after.wait(0)
    expect(ann.room.match).toMatchObject({ deadline: 1000 + 30 * MINUTE, overtime: { lastTurn: 3 } })
  })

  it('lets the score stand when time runs out between games', async () => {
    const table = await friendlyMatch({ bestOf: 3, minutes: 30 })
    await table.agree(0)
    await table.wait(30 * MINUTE)
    expect(table.match().result).toEqual({ winner: 0, reason: 'time' })
  })

  it('starts a new match after one that ran out of time in the lobby', async () => {
    const table = await friendlyMatch({ bestOf: 3, minutes: 30 })
    await table.agree(0)
    await table.all({ type: 'rematch-requested' })
    await table.wait(30 * MINUTE)
    await table.ready()
    expect(table.match()).toMatchObject({ wins: [0, 0], result: null, deadline: table.clock.now + 30 * MINUTE })
  })

  it('takes added time, which ends the count of turns', async () => {
    const table = await friendlyMatch({ bestOf: 1, minutes: 30 })
    await table.wait(32 * MINUTE)
    await table.host.obey({ type: 'time-added', minutes: 5 })
    expect(table.match()).toMatchObject({ deadline: 1000 + 37 * MINUTE, overtime: null })
  })
})

describe('a tournament’s table', () => {
  it('deals the entered decks, and has no host’s tools, no other deck and no open hand', async () => {
    const table = await tournamentTable({ bestOf: 1, minutes: 30 })
    const refused = [
      { type: 'deck-selected', deckId: 'other' },
      { type: 'seat-left' },
      { type: 'seat-freed', seat: 1 },
      { type: 'options-changed', options: {} },
      { type: 'door-changed', isLocked: true },
      { type: 'player-blocked', playerId: 'bob' },
      { type: 'match-set', bestOf: 3, minutes: null },
    ]
    for (const command of refused) expect(await table.ann.send(command)).toMatchObject({ code: 'not-allowed' })
    await expect(table.join('eve')).rejects.toMatchObject({ code: 'room-full' })
    await table.ready()
    expect(table.bob.view.seats.map(({ deck }) => deck?.cards)).toEqual([undefined, findSampleDeck('sample-2').cards])
    expect(table.bob.view.seats[1].zones.hand).toHaveLength(7)
    expect(await table.ann.send({ type: 'hand-opened', isOpen: true })).toMatchObject({ reason: 'tournament-table' })

    await table.agree(0)
    expect(await table.bob.send({ type: 'rematch-requested' })).toMatchObject({ reason: 'match-over' })
  })

  it('cannot be drawn in an elimination round, and plays a decider after time', async () => {
    const table = await tournamentTable({ bestOf: 3, minutes: 30 }, true)
    await table.ready()
    await table.agree(0).then(table.nextGame)
    await table.agree(1)
    await table.wait(40 * MINUTE)
    await table.nextGame()
    expect(table.match()).toMatchObject({ result: null, deadline: table.clock.now + LATE_GAME_MS })
    expect(await table.ann.send({ type: 'result-proposed', winners: [] })).toMatchObject({ reason: 'needs-winner' })
    expect(await table.host.obey({ type: 'match-ruled', winner: null })).toMatchObject({ reason: 'needs-winner' })
  })

  it('takes a ruling in the lobby, in a game, and over an earlier result', async () => {
    const idle = await tournamentTable({ bestOf: 1, minutes: 30 })
    await idle.wait(60 * MINUTE)
    expect(idle.match().result).toBeNull()
    await idle.host.obey({ type: 'match-ruled', winner: 1 })
    expect(await idle.ann.send({ type: 'player-readied', isReady: true })).toMatchObject({ reason: 'match-over' })

    const table = await tournamentTable({ bestOf: 3, minutes: null })
    await table.ready()
    await table.host.obey({ type: 'match-ruled', winner: 0 })
    expect(table.bob.room.result).toEqual({ winners: [0], reason: 'ruled' })
    await table.host.obey({ type: 'match-ruled', winner: null })
    expect(table.bob.room.match.result).toEqual({ winner: null, reason: 'ruled' })
  })

  it('gives the whole match to the opponent of a player who is expelled', async () => {
    const table = await tournamentTable({ bestOf: 3, minutes: null })
    await table.ready()
    await table.host.obey({ type: 'player-expelled', playerId: 'bob' })
    expect(table.ann.room).toMatchObject({ result: { winners: [0] }, match: { result: { winner: 0 } } })
  })
})
