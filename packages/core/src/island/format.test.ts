import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { applyEvent } from '../engine/evolve-room'
import { readReplay } from '../engine/replay'
import { loadGame } from '../games'
import { knownPoints } from './rules/awards'
import { checkInvariants } from './testing/invariants'

it('plays a game stored in format 1 to the same end', async () => {
  const text = readFileSync(new URL('testing/replay-format-1.json', import.meta.url), 'utf8')
  const { game, replay } = await readReplay(text, loadGame)
  const { room, view } = replay.start
  for (const { seq, events } of replay.entries) for (const event of events) applyEvent(game, room, view, event, seq)
  checkInvariants(view)
  expect([room.result.winners, [0, 1, 3].map((seat) => knownPoints(view, seat))]).toEqual([[1], [3, 7, 4]])
})
