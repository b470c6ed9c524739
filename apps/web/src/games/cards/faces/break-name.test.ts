import { expect, it } from 'vitest'
import { breakName } from './break-name'

it.each([
  ['Cinder Fox', ['Cinder Fox']],
  ['Kiln Salamander', ['Kiln', 'Salamander']],
  ['Miro the Old Tide Caller', ['Miro the Old', 'Tide Caller']],
  ['물결을부르는늙은등대지기미로', ['물결을부르는늙', '은등대지기미로']],
  ['x'.repeat(200), ['x'.repeat(24), `${'x'.repeat(23)}…`]],
])('breaks %s', (name, lines) => {
  expect(breakName(name, (line) => line.length <= 12)).toEqual(lines)
})
