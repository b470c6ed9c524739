import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, it, onTestFinished, vi } from 'vitest'
import { z } from 'zod'
import { callApi } from './http'

/** A request to a server that answers only as the test says, under a clock that the test moves. */
async function startRequest() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const fetching = vi.spyOn(globalThis, 'fetch')
  onTestFinished(() => {
    vi.useRealTimers()
    fetching.mockRestore()
    server.close().closeAllConnections()
  })
  const outcome = callApi(`http://127.0.0.1:${server.address().port}`, z.array(z.int())).catch((error) => error)
  const [, response] = await once(server, 'request')
  async function beginAnswer() {
    response.write('[1')
    await fetching.mock.results[0].value
    await new Promise(setImmediate)
  }
  return { outcome, response, beginAnswer }
}

it('gives up on a server that says nothing for 15 seconds', async () => {
  const { outcome } = await startRequest()
  vi.advanceTimersByTime(15_000)
  expect(await outcome).toMatchObject({ code: 'timeout', status: 0 })
})

it('waits longer for an answer that has begun', async () => {
  const { outcome, response, beginAnswer } = await startRequest()
  await beginAnswer()
  vi.advanceTimersByTime(60_000)
  response.end(']')
  expect(await outcome).toEqual([1])
})

it('gives up on an answer that never ends', async () => {
  const { outcome, beginAnswer } = await startRequest()
  await beginAnswer()
  vi.advanceTimersByTime(120_000)
  expect(await outcome).toMatchObject({ code: 'timeout' })
})

it('takes an answer that is broken off for a lost connection', async () => {
  const { outcome, response, beginAnswer } = await startRequest()
  await beginAnswer()
  response.destroy()
  expect(await outcome).toMatchObject({ code: 'offline' })
})
