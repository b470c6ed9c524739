import {
  HISTORY_REQUESTED,
  type Refusal,
  type Role,
  type ServerEvents,
  SIGNAL_SENT,
  SNAPSHOT_REQUESTED,
} from '@playuniare/core/protocol'
import { io, type Socket } from 'socket.io-client'
import type { Link } from './link'

export interface SocketLinkOptions {
  /** The server's origin. */
  url: string
  token: string
  code: string
  role?: Role
  transports?: ('websocket' | 'polling')[]
}

const FINAL_REFUSALS = new Set<string>(['unauthorized', 'room-not-found', 'room-full'])
const RETRY_DELAY_MS = 250
const MAX_RETRY_DELAY_MS = 2000
const RATE_LIMITED_DELAY_MS = 10_000

/** A link over Socket.IO that keeps trying until it is closed or refused for good. */
export function socketLink({ url, token, code, role = 'player', transports }: SocketLinkOptions): Link {
  const auth = { token, role }
  const socket: Socket<ServerEvents, Record<string, (...parts: unknown[]) => void>> = io(url, {
    query: { room: code.toUpperCase() },
    auth,
    transports: transports ?? ['websocket', 'polling'],
    tryAllTransports: true,
    autoConnect: false,
    forceNew: true,
    timeout: 8000,
    reconnectionDelay: RETRY_DELAY_MS,
    reconnectionDelayMax: MAX_RETRY_DELAY_MS,
  })
  let retryTimer: ReturnType<typeof setTimeout> | undefined
  let retryCount = 0

  // Socket.IO does not reconnect by itself after a refusal or a disconnect by the server.
  function retryIfStopped(delay = Math.min(RETRY_DELAY_MS * 2 ** retryCount, MAX_RETRY_DELAY_MS)): void {
    if (socket.active) return
    retryCount++
    clearTimeout(retryTimer)
    retryTimer = setTimeout(() => socket.connect(), delay)
  }

  // What Socket.IO buffers while offline would be flushed before the snapshot, and out of order with resends.
  function emit(name: string, ...parts: unknown[]): void {
    if (socket.connected) socket.emit(name, ...parts)
  }

  return {
    open(listener) {
      socket.on('room-snapshot', (snapshot) => {
        retryCount = 0
        // Whoever gave up a seat must not be seated again by a reconnect, and whoever claimed one keeps it.
        auth.role = snapshot.seat === null ? 'spectator' : 'player'
        listener.snapshot(snapshot)
      })
      socket.on('room-updated', listener.update)
      socket.on('presence-changed', listener.presence)
      socket.on('room-signal', listener.signal)
      socket.on('disconnect', (reason) => {
        socket.sendBuffer = []
        listener.lost()
        if (reason === 'io server disconnect') retryIfStopped()
      })
      socket.on('connect_error', ({ data: refusal }: Error & { data?: Refusal }) => {
        if (refusal && FINAL_REFUSALS.has(refusal.code)) return listener.refused(refusal)
        listener.lost()
        retryIfStopped(refusal?.code === 'rate-limited' ? RATE_LIMITED_DELAY_MS : undefined)
      })
      socket.connect()
    },
    close() {
      clearTimeout(retryTimer)
      socket.off().disconnect()
    },
    reconnect() {
      clearTimeout(retryTimer)
      socket.disconnect().connect()
    },
    command: emit,
    requestSnapshot: (reply) => emit(SNAPSHOT_REQUESTED, {}, reply),
    requestHistory: (query, reply) => emit(HISTORY_REQUESTED, query, reply),
    signal: (signal) => socket.volatile.emit(SIGNAL_SENT, signal),
  }
}
