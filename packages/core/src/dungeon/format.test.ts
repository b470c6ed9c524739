import { expect, it } from 'vitest'
import { playStoredReplay } from '../engine/testing/stored-replay'
import { dungeonGame } from './game'
import { brokenInvariant } from './simulator/invariants'

it('plays an act stored in format 1 to the same end', async () => {
  const { view } = await playStoredReplay(dungeonGame, new URL('testing/replay-format-1.json', import.meta.url))
  expect(brokenInvariant(view)).toBeUndefined()
  expect(view).toMatchObject({ act: 2, floor: 8 })
  expect(view.heroes[0]).toMatchObject({ hp: 70, gold: 227, job: { jobId: 'blades' } })
})
