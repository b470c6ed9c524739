import { expect, it } from 'vitest'
import { wrapNote } from './wrap-note'

it.each([
  ['No block', ['No block']],
  ['Cannot attack', ['Cannot', 'attack']],
  ['Cannot block until next turn', ['Cannot', 'block…']],
  ['12345678 next', ['12345678', 'next']],
  ['Unbreakable', ['Unbreaka', 'ble']],
  ['🎴'.repeat(20), ['🎴'.repeat(8), `${'🎴'.repeat(7)}…`]],
])('wraps %s in lines of eight letters', (note, lines) => {
  expect(wrapNote(note, (line) => [...line].length <= 8)).toEqual(lines)
})
