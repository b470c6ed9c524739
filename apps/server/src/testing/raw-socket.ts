import type { Credentials } from '@playuniare/core/protocol'
import { io } from 'socket.io-client'
import { onTestFinished } from 'vitest'

/** A bare Socket.IO client that never reconnects and keeps every frame. `code` is why it was refused, if it was. */
export async function connectRaw(
  url: string,
  room: unknown,
  auth: Partial<Credentials> | object,
  options: Parameters<typeof io>[1] = {},
) {
  const socket = io(url, {
    query: { room },
    auth,
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    ...options,
  })
  onTestFinished(() => void socket.disconnect())
  const frames: string[] = []
  socket.io.engine.on('data', (frame) => frames.push(String(frame)))
  const next = (name: string) => new Promise<never>((resolve) => socket.once(name, resolve))
  const closed = next('disconnect')
  const outcome = await Promise.race([
    next('room-snapshot').then((snapshot) => ({ snapshot })),
    next('connect_error').then(({ data }) => data),
    closed.then(() => ({ code: 'dropped' })),
  ])
  let sentCount = 0
  return {
    ...outcome,
    socket,
    frames,
    next,
    closed,
    send: (name: string, fields: object = {}) =>
      socket.emitWithAck(name, { commandId: `${socket.id}-${++sentCount}`, ...fields }),
  }
}
