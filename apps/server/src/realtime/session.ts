import {
  type Ack,
  COMMAND_BURST,
  COMMANDS_PER_SECOND,
  HISTORY_REQUESTED,
  MAX_SOCKET_MESSAGE_BYTES,
  type Refusal,
  refuse,
  type ServerEvents,
  SIGNAL_SENT,
  SNAPSHOT_REQUESTED,
} from '@playuniare/core/protocol'
import type { DefaultEventsMap, Socket } from 'socket.io'
import type { Services } from '../http/services'
import type { Admission } from './admission'
import { Backlog } from './backlog'
import { BINARY, TOO_LARGE } from './parser'

type Reply = (answer: unknown) => void

const tooFast = refuse(
  'rate-limited',
  `At most ${COMMANDS_PER_SECOND} commands a second, in bursts of ${COMMAND_BURST}`,
)
const tooLarge = refuse('invalid-command', `A message is at most ${MAX_SOCKET_MESSAGE_BYTES / 1024} KB`, 'too-large')
const notJson = refuse('invalid-command', 'A message is JSON, with no binary data')

function isReply(part: unknown): part is Reply {
  return typeof part === 'function'
}

/** Joins an admitted socket to its room, for as long as it stays connected. */
export function startSession(
  { limits, logger, metrics }: Services,
  socket: Socket<DefaultEventsMap, ServerEvents>,
  { host, member }: Admission,
): void {
  const backlog = new Backlog(socket.conn, () => {
    metrics.slowReaders.inc()
    logger.warn({ playerId: member.playerId }, 'Dropped a client that had stopped reading')
    socket.conn.close(true)
  })
  const connection = host.connect(member, {
    snapshot: (snapshot) => socket.emit('room-snapshot', snapshot),
    update: (update) => socket.emit('room-updated', update),
    presence: (presence) => socket.emit('presence-changed', presence),
    signal: (signal) => backlog.isCongested || socket.emit('room-signal', signal),
    // Clients come back by themselves after a closed transport, but not after `disconnect()`.
    drop: () => socket.conn.close(),
  })

  function acknowledge(reply: Reply, ack: Ack): void {
    if (!ack.ok) metrics.refusals.inc({ code: ack.code })
    reply(ack)
  }

  function check(payload: unknown): Refusal | undefined {
    if (!limits.allowsCommand(member.playerId)) return tooFast
    return payload === TOO_LARGE ? tooLarge : payload === BINARY ? notJson : undefined
  }

  socket.onAny((name: unknown, ...parts: unknown[]) => {
    const last = parts.at(-1)
    const reply = isReply(last) ? last : undefined
    const payload = isReply(parts[0]) ? undefined : parts[0]
    if (name === SIGNAL_SENT) {
      if (limits.allowsSignal(member.playerId)) connection.signal(payload)
      return
    }
    const refusal = check(payload)
    if (refusal) return reply && acknowledge(reply, { ok: false, ...refusal })
    if (name === SNAPSHOT_REQUESTED) return reply && connection.requestSnapshot(reply)
    if (name === HISTORY_REQUESTED) return reply && connection.requestHistory(payload, reply)
    connection.command(String(name), payload, reply && ((ack) => acknowledge(reply, ack)))
  })
  // A client may name a message "error", and an emitter throws if nobody listens to that.
  socket.on('error', () => undefined)
  metrics.connections.inc()
  limits.countSocket(member.playerId, 1)
  socket.on('disconnect', () => {
    metrics.connections.dec()
    limits.countSocket(member.playerId, -1)
    connection.close()
  })
}
