import { expect, it } from 'vitest'
import { playStoredReplay } from '../engine/testing/stored-replay'
import { botMove } from './bot/bot'
import { decide } from './decide'
import { evolve } from './evolve'
import { dungeonGame } from './game'
import { bossOf } from './map'
import { runSchema } from './run'
import { brokenInvariant } from './simulator/invariants'

it('plays an act stored in format 1 to the same end, and plays on from there', async () => {
  const { view } = await playStoredReplay(dungeonGame, new URL('testing/replay-format-1.json', import.meta.url))
  expect(brokenInvariant(view)).toBeUndefined()
  expect(view).toMatchObject({ act: 2, floor: 8 })
  expect(view.heroes[0]).toMatchObject({ hp: 70, gold: 227, job: { jobId: 'blades' } })
  expect([view.trail.length, bossOf(view)]).toEqual([8, ['the-harbourmaster']])

  const run = runSchema.parse(view)
  const emit = (event) => evolve(run, event)
  for (let move; (move = botMove(run, 0));) expect(decide(run, move, { seat: 0, emit })).toBeUndefined()
  expect([run.floor > 8, brokenInvariant(run)]).toEqual([true, undefined])
})
