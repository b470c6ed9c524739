import { MAX_SOCKET_MESSAGE_BYTES } from '@playuniare/core/protocol'
import { expect, it } from 'vitest'
import { connectRaw } from '../testing/raw-socket'
import { startGame } from '../testing/running-game'
import { startTestServer } from '../testing/test-server'

async function seated(transport: 'websocket' | 'polling') {
  const server = await startTestServer()
  const { code, players } = await startGame(server)
  return connectRaw(server.url, code, players[0], { transports: [transport] })
}

it.for(['websocket', 'polling'] as const)('delivers short and long answers whole, over %s', async (transport) => {
  const mina = await seated(transport)
  const lengths = [...Array(50).keys(), ...Array(50).fill(499)]
  const texts = lengths.map((length, order) =>
    length < 499 ? `가${'a'.repeat(length)}` : '🃏'.repeat(length) + (order % 10),
  )
  for (const text of texts) expect((await mina.send('chat-sent', { text })).events).toMatchObject([{ text }])
  const { entries } = await mina.socket.emitWithAck('history-requested', { beforeSeq: 999, limit: texts.length })
  expect(entries.map(({ events }) => events[0].text)).toEqual(texts)

  // A frame's header grows after 125 bytes, and again after 65,535.
  const sizes = mina.frames.map((frame) => 1 + Buffer.byteLength(frame))
  expect(sizes).toEqual(expect.arrayContaining([125, 126, 127]))
  expect(Math.max(...sizes)).toBeGreaterThan(65_535)
})

it('refuses binary data in words, and takes a message up to the limit however it is nested', async () => {
  const mina = await seated('websocket')
  expect(await mina.send('card-drawn', { picture: Buffer.alloc(100_000) })).toMatchObject({
    code: 'invalid-command',
    message: expect.stringContaining('binary'),
  })
  const sendText = (ackId: number, padding: string) => {
    mina.socket.io.engine.write(`2${ackId}["card-drawn",{"commandId":"${ackId}","padding":${padding}}]`)
    return expect.poll(() => mina.frames.find((frame) => frame.startsWith(`3${ackId}[`)), { timeout: 60_000 })
  }
  const depth = (MAX_SOCKET_MESSAGE_BYTES - '2900["card-drawn",{"commandId":"900","padding":0}]'.length) / 2
  const nested = (core: string) => '['.repeat(depth) + core + ']'.repeat(depth)
  await sendText(900, nested('0')).toContain('"ok":true')
  await sendText(901, nested('10')).toContain('too-large')
})
