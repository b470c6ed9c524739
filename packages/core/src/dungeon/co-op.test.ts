import { describe, expect, it } from 'vitest'
import { testRoom } from '../engine/testing/test-room'
import { botMove } from './bot/bot'
import { forecast } from './combat/previews'
import { enemyOf } from './content/content'
import { dungeonGame } from './game'
import { apply, arena, attack, block, discard, draw, journey, testCard, testPower } from './testing/arena'

const party = (size) => Array(size).fill('rogue')

it('multiplies enemy HP by the party', () => {
  expect([1, 2, 3, 4].map((size) => arena({ classIds: party(size), enemies: [{ hp: 40 }] }).foe.hp)).toEqual([
    40, 84, 139, 208,
  ])
})

it('gives a boss strength for the size of the party', () => {
  const strengths = [1, 2, 3, 4].map(
    (size) => arena({ classIds: party(size), enemies: ['the-unlit-king'] }).foe.statuses.strength,
  )
  expect(strengths).toEqual([0, ...enemyOf('the-unlit-king').partyStrength])
})

it('ends the shared phase when all are ready, and an attack hits everyone', () => {
  const fight = arena({ classIds: party(2), enemies: [{ moves: [[attack(7)]] }] })
  fight.endTurn(0)
  expect(fight.attempt({ type: 'card-played', instanceId: fight.give('hand', 1)[0] }).reason).toBe('turn-ended')
  fight.send({ type: 'turn-ended', round: 1, isEnded: false })
  fight.endTurn(1)
  expect(dungeonGame.status(fight.run).awaited).toEqual([0])
  fight.endTurn(0)
  expect(fight.run.heroes.map(({ hp }) => hp)).toEqual([43, 43])
  expect(fight.attempt({ type: 'turn-ended', round: 1, isEnded: true }).code).toBe('outdated')
})

it('brings the fallen back with 1 HP, and a reward of their own', () => {
  const fight = arena({ classIds: party(2), enemies: [{ moves: [[attack(7)]] }] })
  const fallen = Object.assign(fight.run.heroes[1], { hp: 5 })
  for (const seat of [0, 1]) fight.endTurn(seat)
  expect([fallen.hp, dungeonGame.status(fight.run).awaited]).toEqual([0, [0]])
  fight.slayAll()
  expect([fallen.hp, fallen.prompts[0].kind]).toEqual([1, 'reward'])
})

it('keeps the block that a hero gains from the start of an earlier seat’s turn', () => {
  const fight = arena({ classIds: party(2), enemies: [{ hp: 1 }, {}], relicIds: ['grave-bell'] })
  fight.give('powers', 1, testPower('turn-start', { type: 'damage', amount: 9, target: 'all' }))
  for (const seat of [0, 1]) fight.endTurn(seat)
  expect(fight.run.heroes.map(({ block }) => block)).toEqual([6, 6])
})

it('drops a waiting discard when a friend wins the fight', () => {
  const fight = arena({ classIds: party(2), enemies: [{ hp: 1 }] })
  fight.give('hand', 2)
  fight.cast(discard(1))
  fight.run.heroes[1].potionIds[0] = 'bottled-thunder'
  fight.send({ type: 'potion-used', slot: 0 }, 1)
  expect([fight.run.stage, fight.hero.discardRequest]).toEqual(['map', null])
})

it('starts each hero of a party, and no lone one, with a card to guard a friend', () => {
  const lastCardsOf = (size) => journey({ classIds: party(size) }).run.heroes.map(({ deck }) => deck.at(-1).cardId)
  expect([1, 2].map(lastCardsOf)).toEqual([['slip-away'], ['helping-hand', 'helping-hand']])
})

it('lets a card or a potion be aimed at a friend, and at oneself if nobody is named', () => {
  const fight = arena({ classIds: party(2), deck: Array(8).fill('brace') })
  const cardId = testCard([block(5, { target: 'friend' }), { ...draw(1), target: 'friend' }])
  for (const target of [1, undefined])
    fight.send({ type: 'card-played', instanceId: fight.give('hand', 1, cardId)[0], target })
  fight.hero.potionIds[0] = 'bark-tea'
  fight.send({ type: 'potion-used', slot: 0, target: 1 })
  expect(fight.run.heroes.map(({ block, piles }) => [block, piles.hand.length])).toEqual([
    [5, 6],
    [19, 6],
  ])
})

it('has an enemy pick out one hero for a harder blow, which a friend’s taunt draws away', () => {
  const fight = arena({ classIds: party(3), enemies: [{ victim: 'weakest', moves: [[], [attack(10)]] }] })
  const endRound = () => [0, 1, 2].forEach((seat) => fight.endTurn(seat))
  fight.run.heroes[2].hp = 25
  endRound()
  expect(forecast(fight.run, 0).intents).toMatchObject([{ victim: 2, attack: { blows: [22] } }])
  fight.cast(apply('taunt', 1, { target: 'self' }))
  expect(forecast(fight.run, 1).intents).toMatchObject([{ victim: 0 }])
  endRound()
  endRound()
  expect(fight.run.heroes.map(({ hp }) => hp)).toEqual([28, 50, 3])
})

it('shares an enemy’s chill among the party', () => {
  const blowFor = (size) =>
    forecast(arena({ classIds: party(size), enemies: [{ chill: 6, moves: [[attack(10)]] }] }).run, 0)
  expect([1, 2, 4].map((size) => blowFor(size).intents[0].attack.blows[0])).toEqual([4, 7, 9])
})

it('lets a friend bring the fallen back into the fight', () => {
  const fight = arena({ classIds: party(2) })
  fight.run.heroes[1].hp = 0
  fight.cast({ type: 'revive', amount: 15 })
  expect([fight.run.heroes.map(({ hp }) => hp), dungeonGame.status(fight.run).awaited]).toEqual([
    [50, 15],
    [0, 1],
  ])
})

it('passes a ping on, unless it points at a room that is not there', () => {
  const { run } = journey()
  const relayed = (nodeId) => dungeonGame.relaySignal(run, { type: 'pinged', note: 'go', nodeId }, 0)?.nodeId
  expect(['boss', 'constructor'].map(relayed)).toEqual(['boss', undefined])
})

it('goes where most have voted', () => {
  const { run, send } = journey({ classIds: party(4) })
  const [left, right] = run.map.start
  for (const [seat, nodeId] of [
    [0, left],
    [1, left],
    [1, right],
    [2, null],
  ])
    send({ type: 'node-chosen', floor: 0, nodeId }, seat)
  expect(run.path).toEqual([])
  send({ type: 'node-chosen', floor: 0, nodeId: right }, 3)
  expect(run.path).toEqual([right])
})

describe('an absent player', () => {
  async function started(names) {
    const room = testRoom(dungeonGame, { options: { mode: 'tutorial' } })
    const players = []
    for (const name of names) players.push(await room.join(name))
    for (const player of players) await player.send({ type: 'class-chosen', classId: 'rogue' })
    for (const player of players) await player.send({ type: 'player-readied', isReady: true })
    return { room, players }
  }

  it('never blocks the rest, in any room', async () => {
    const {
      room,
      players: [ann, bob],
    } = await started(['ann', 'bob'])
    bob.connection.close()
    for (let step = 0; step < 1000 && ann.room.status === 'playing'; step++) {
      const move = botMove(ann.view, 0)
      if (move) expect(await ann.send(move)).toMatchObject({ ok: true })
      else await room.wait(5000)
    }
    expect([ann.room.status, ann.view.floor, room.faults]).toEqual(['finished', 6, []])
    expect(ann.view.heroes.slice(0, 2).map(({ job }) => job !== null)).toEqual([true, false])
  })

  it('is played for only while someone has nothing left to do, and does not choose to wait', async () => {
    const {
      room,
      players: [ann, bob],
    } = await started(['ann', 'bob'])
    bob.connection.close()
    await room.wait(600_000)
    expect(ann.view.heroes[1].vote).toBeNull()
    await ann.send({ type: 'patience-set', isPatient: true })
    await ann.send(botMove(ann.view, 0))
    await room.wait(600_000)
    expect(ann.view.floor).toBe(0)
    await ann.send({ type: 'patience-set', isPatient: false })
    await room.wait(600_000)
    expect([ann.view.floor, ann.view.heroes[1].tally.played]).toEqual([1, 0])
  })

  it('is left in peace when only a spectator is there', async () => {
    const {
      room,
      players: [ann],
    } = await started(['ann'])
    const eve = await room.join('eve', 'spectator')
    ann.connection.close()
    await room.wait(600_000)
    expect(eve.view.floor).toBe(0)
  })
})
