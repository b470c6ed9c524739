import { expect, it } from 'vitest'
import { playStoredReplay } from '../engine/testing/stored-replay'
import { islandGame } from './game'
import { knownPoints } from './rules/awards'
import { checkInvariants } from './testing/invariants'

it('plays a game stored in format 1 to the same end', async () => {
  const { room, view } = await playStoredReplay(islandGame, new URL('testing/replay-format-1.json', import.meta.url))
  checkInvariants(view)
  expect([room.result.winners, [0, 1, 3].map((seat) => knownPoints(view, seat))]).toEqual([[1], [3, 7, 4]])
})
