import { randomUUID } from 'node:crypto'
import { io, type Socket } from 'socket.io-client'
import type { Contender } from '../contender'

function join(url: string, room: string): Promise<Socket> {
  const socket = io(url, { query: { room }, transports: ['websocket'], forceNew: true })
  return new Promise((resolve, reject) => socket.once('connect', () => resolve(socket)).once('connect_error', reject))
}

export const relay: Contender = {
  name: 'Bare Socket.IO relay',
  script: new URL('relay-server.js', import.meta.url),
  settings: (port) => ({ PORT: String(port) }),
  async open(addresses) {
    const room = randomUUID()
    const [actor, opponent] = await Promise.all([join(addresses.actor, room), join(addresses.opponent, room)])
    return {
      act: (action) =>
        new Promise((resolve) => {
          opponent.once('acted', () => resolve())
          actor.emit('acted', action, () => undefined)
        }),
      close() {
        actor.close()
        opponent.close()
      },
    }
  },
}
