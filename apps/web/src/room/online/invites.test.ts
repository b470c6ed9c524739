import { expect, it } from 'vitest'
import { pathOfInvite, reachOf } from './invites'

it.each([
  ['abc234', '/rooms/ABC234'],
  [' ABC-234 ', '/rooms/ABC234'],
  ['ＡＢＣ２３４', '/rooms/ABC234'],
  ['뮻234', '/rooms/ABC234'],
  ['Come! http://nas:31873/rooms/abc234 now', '/rooms/ABC234'],
  ['https://play.example.com/rooms/ABC234?watch', '/rooms/ABC234?watch'],
  ['abcd-2345', '/tournaments/ABCD2345'],
  ['Friday: https://play.example.com/tournaments/ABCD2345/tv', '/tournaments/ABCD2345'],
  ['ABC23', undefined],
  ['ABC230', undefined],
  ['', undefined],
])('reads %j as %s', (text, path) => {
  expect(pathOfInvite(text)).toBe(path)
})

it.each([
  ['localhost:31873', 'computer'],
  ['127.0.0.1', 'computer'],
  ['[::1]', 'computer'],
  ['192.168.0.12:8080', 'network'],
  ['10.0.0.2', 'network'],
  ['172.31.4.4', 'network'],
  ['100.101.1.1', 'network'],
  ['[fd12::1]', 'network'],
  ['ugreen', 'network'],
  ['nas.local', 'network'],
  ['nas.test', 'network'],
  ['172.32.4.4', 'anyone'],
  ['10.example.com', 'anyone'],
  ['[2001:db8::1]', 'anyone'],
  ['play.example.com', 'anyone'],
])('%s is reached by %s', (host, reach) => {
  expect(reachOf(`http://${host}/rooms/ABC234`)).toBe(reach)
})
