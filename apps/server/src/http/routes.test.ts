import { once } from 'node:events'
import { Router } from 'express'
import { expect, it, onTestFinished } from 'vitest'
import { apiAt } from '../testing/api'
import { startTestServer } from '../testing/test-server'
import { createApp } from './app'
import { routesOn } from './routes'

it.for(['get', 'post', 'put', 'patch', 'delete'] as const)(
  'wants a token on a %s route that does not say otherwise',
  async (method) => {
    const server = await startTestServer()
    const router = Router()
    const routes = routesOn(router, server.running)
    const limit = server.running.limits.byAddress({ count: 100, of: 'tries', per: 'hour' })
    const answer = (_request, response, session) => void response.json({ playerId: session?.playerId ?? null })
    routes[method]('/api/plain', answer)
    routes.limitedBy(limit)[method]('/api/limited', answer)
    routes.withoutToken[method]('/api/open', answer)
    const listener = createApp(server.running, router).listen(0, '127.0.0.1')
    onTestFinished(() => void listener.close())
    await once(listener, 'listening')
    const api = apiAt(`http://127.0.0.1:${listener.address().port}`)
    const call = (path: string, token?: string) => api.call(method.toUpperCase(), path, { token })

    const { token, playerId } = await server.createPlayer()
    for (const path of ['/api/plain', '/api/limited']) {
      expect([(await call(path)).status, (await call(path, 'wrong')).status]).toEqual([401, 401])
      expect((await call(path, token)).body).toEqual({ playerId })
    }
    expect((await call('/api/open')).body).toEqual({ playerId: null })
  },
)

it.for(['/api/rooms', '/api/dungeon/unlocks'])('checks the token of POST %s before its body', async (path) => {
  const server = await startTestServer()
  const statusOf = async (body: string, token?: string) => (await server.call('POST', path, { body, token })).status
  const { token } = await server.createPlayer()
  const tooLarge = ' '.repeat(20_000)
  expect([await statusOf('{'), await statusOf(tooLarge)]).toEqual([401, 401])
  expect([await statusOf('{', token), await statusOf(tooLarge, token)]).toEqual([400, 413])
})
