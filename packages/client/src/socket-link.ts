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

const FINAL_REFUSALS = new Set<string>(['unauthorized', 'room-not-found', 'room-full', 'not-allowed'])
const CONNECT_TIMEOUT_MS = 8000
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
    timeout: CONNECT_TIMEOUT_MS,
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

  // Nothing is left for Socket.IO to buffer while offline: it would send that ahead of the outbox's own resends.
  function emit(name: string, ...parts: unknown[]): void {
    if (socket.connected) socket.emit(name, ...parts)
  }

  return {
    open(listener) {
      socket.on('room-snapshot', (snapshot) => {
        retryCount = 0
        // Reconnect in the present role, so that someone who has left a seat is not seated again.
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
      socket.on('connect_error', ({ message, data: refusal }: Error & { data?: Refusal }) => {
        if (refusal && FINAL_REFUSALS.has(refusal.code)) return listener.refused(refusal)
        // Some proxies never answer a WebSocket handshake, and Socket.IO tries the next transport only after an error.
        // So begin with polling from now on; it still moves up to a WebSocket where one works.
        if (message === 'timeout' && !transports) socket.io.opts.transports = ['polling', 'websocket']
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
