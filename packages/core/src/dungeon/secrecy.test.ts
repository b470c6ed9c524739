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
  const { ann, seeds } = await soloRun({})
  for (let count = 0; count < 20; count++) await ann.send(botMove(ann.view, 0))
  await ann.history()
  await ann.snapshot()
  expect(seeds).toHaveLength(5)
  expect(seeds.filter((seed) => ann.heard.join().includes(String(seed)))).toEqual([])
})

it('gives every daily run of one day the same seeds, and no other run', async () => {
  const seedsOf = async (mode, seed, hours) =>
    (await soloRun({ options: { mode }, seed, now: hours * 3_600_000 })).seeds
  const today = await seedsOf('daily', 1, 1)
  expect(await seedsOf('daily', 2, 23)).toEqual(today)
  expect(await seedsOf('daily', 1, 25)).not.toEqual(today)
  expect(await seedsOf('full', 1, 1)).not.toEqual(await seedsOf('full', 2, 1))
})
