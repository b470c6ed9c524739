import { expect, it } from 'vitest'
import { pathOfInvite } from './invite'

it.each([
  ['abc234', '/rooms/ABC234'],
  [' ABC-234 ', '/rooms/ABC234'],
  ['ＡＢＣ２３４', '/rooms/ABC234'],
  ['뮻234', '/rooms/ABC234'],
  ['Come! http://nas:31873/rooms/abc234 now', '/rooms/ABC234'],
  ['https://play.example.com/rooms/ABC234?watch', '/rooms/ABC234?watch'],
  ['ABC23', undefined],
  ['ABC230', undefined],
  ['', undefined],
])('reads %j as %s', (text, path) => {
  expect(pathOfInvite(text)).toBe(path)
})
