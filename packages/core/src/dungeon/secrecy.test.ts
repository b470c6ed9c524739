import { expect, it } from 'vitest'
import { testRoom } from '../engine/testing/test-room'
import { botMove } from './bot/bot'
import { dungeonGame } from './game'

async function soloRun(setup) {
  const room = testRoom(dungeonGame, setup)
  room.clock.now = setup.now ?? 0
  const ann = await room.join('ann')
  await ann.send({ type: 'class-chosen', classId: 'mage' })
  await ann.send({ type: 'player-readied', isReady: true })
  return { room, ann, seeds: (await room.stored()).game.seeds }
}

it('sends no seed, from the lobby on', async () => {
  const { room, ann, seeds } = await soloRun({})
  for (let count = 0; count < 20; count++) await ann.send(botMove(ann.view, 0))
  await ann.history()
  await ann.snapshot()
  expect(seeds).toHaveLength(5)
  const { seed } = (await room.stored()).game
  expect([seed, ...seeds].filter((secret) => ann.heard.join().includes(String(secret)))).toEqual([])
})

it('tells a lost run’s seed, which plays the same run again however it is typed', async () => {
  const { ann, seeds } = await soloRun({ seed: 1 })
  while (ann.room.status === 'playing') {
    const { fight } = ann.view
    await ann.send(fight ? { type: 'turn-ended', round: fight.round } : botMove(ann.view, 0))
  }
  const seed = ` ${ann.view.seed.toLowerCase()} `
  expect((await soloRun({ seed: 2, options: { seed } })).seeds).toEqual(seeds)
  expect((await soloRun({ seed: 2, options: { seed: ' ' } })).seeds).not.toEqual(seeds)
})

it('gives every daily run of one day the same seeds, and no other run', async () => {
  const seedsOf = async (mode, seed, hours) =>
    (await soloRun({ options: { mode }, seed, now: hours * 3_600_000 })).seeds
  const today = await seedsOf('daily', 1, 1)
  expect(await seedsOf('daily', 2, 23)).toEqual(today)
  expect(await seedsOf('daily', 1, 25)).not.toEqual(today)
  expect((await soloRun({ options: { seed: '1970-01-01' } })).seeds).not.toEqual(today)
  expect((await soloRun({ options: { mode: 'daily', seed: 'easy' } })).seeds).toEqual(today)
  expect(await seedsOf('full', 1, 1)).not.toEqual(await seedsOf('full', 2, 1))
})
