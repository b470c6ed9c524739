import { expect, it } from 'vitest'
import { startTestServer } from '../testing/test-server'

it.for<[string, string, Record<string, string>, number]>([
  ['nobody by default', '', {}, 404],
  ['no address but those listed', '192.0.2.0/24', {}, 404],
  ['no client that claims a listed address', '192.0.2.0/24', { 'X-Forwarded-For': '192.0.2.1' }, 404],
  ['nobody behind a proxy that shares a listed address', '127.0.0.1', { 'X-Forwarded-For': '203.0.113.9' }, 404],
  ['a listed address', '::1, 127.0.0.0/8', {}, 200],
])('gives the metrics to %s', async ([, clients, headers, status]) => {
  const server = await startTestServer({ PLAYUNIARE_METRICS_CLIENTS: clients, PLAYUNIARE_TRUSTED_PROXIES: '127.0.0.1' })
  const answer = await server.call('GET', '/metrics', { headers })
  expect([answer.status, answer.text.includes('playuniare_rooms')]).toEqual([status, status === 200])
})
