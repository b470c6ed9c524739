import { expect, it } from 'vitest'
import { startTestServer } from '../testing/test-server'

it.for(['/api/rooms', '/api/dungeon/unlocks'])('checks the token of POST %s before its body', async (path) => {
  const server = await startTestServer()
  const statusOf = async (body: string, token?: string) => (await server.call('POST', path, { body, token })).status
  const { token } = await server.createPlayer()
  const tooLarge = ' '.repeat(20_000)
  expect([await statusOf('{'), await statusOf(tooLarge)]).toEqual([401, 401])
  expect([await statusOf('{', token), await statusOf(tooLarge, token)]).toEqual([400, 413])
})
