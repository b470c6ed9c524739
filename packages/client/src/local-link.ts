import type { Connection, Member, RoomHost } from '@playuniare/core/engine'
import type { Link, LinkListener } from './link'

const RETRY_DELAY_MS = 1000

/** A link to a host in the same program: solo play, with no server. */
export function localLink(host: RoomHost, member: Member): Link {
  let listener: LinkListener | undefined
  let connection: Connection | undefined
  let retryTimer: ReturnType<typeof setTimeout> | undefined

  function disconnect(): void {
    clearTimeout(retryTimer)
    connection?.close()
    connection = undefined
  }

  function retryLater(): void {
    disconnect()
    listener?.lost()
    if (listener) retryTimer = setTimeout(connect, RETRY_DELAY_MS)
  }

  async function connect(): Promise<void> {
    const refusal = await host.admit(member)
    if (!listener || connection) return
    if (refusal?.code === 'unavailable') retryLater()
    else if (refusal) listener.refused(refusal)
    else connection = host.connect(member, { ...listener, drop: retryLater })
  }

  return {
    open(newListener) {
      listener = newListener
      void connect()
    },
    close() {
      listener = undefined
      disconnect()
    },
    reconnect() {
      disconnect()
      listener?.lost()
      void connect()
    },
    command: (name, payload, reply) => connection?.command(name, payload, reply),
    requestSnapshot: (reply) => connection?.requestSnapshot(reply),
    requestHistory: (query, reply) => connection?.requestHistory(query, reply),
    signal: (signal) => connection?.signal(signal),
  }
}
