import { cardsGame } from '@playuniare/core/cards'
import { ROOM_FORMAT } from '@playuniare/core/engine'
import { expect, it } from 'vitest'
import { browserFixtures } from '../../e2e/harness/stored-browser'
import { SOLO_FORMAT } from './solo-database'

it.for([
  ['solo', SOLO_FORMAT],
  ['room', ROOM_FORMAT],
  ['cards', cardsGame.format.version],
] as const)('has a browser’s storage of every version of the %s format', ([format, current]) => {
  const stored = new Set(browserFixtures.map(({ formats }) => formats[format]))
  const released = new Set(Array.from({ length: current }, (_, index) => index + 1))
  expect(stored, 'Run `pnpm fixtures`; see docs/migrations.md').toEqual(released)
})
