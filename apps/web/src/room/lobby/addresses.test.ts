import { expect, it } from 'vitest'
import { reachOf } from './addresses'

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
