import fc from 'fast-check'
import { ABANDONED_AFTER_MS } from '../../protocol/limits'
import { anyRoomCommand } from './script'

const seat = fc.nat(3)
const accomplice = fc.nat(3)
const role = fc.constantFrom('player', 'spectator')

/** What an opponent with several players and connections may do. Accomplice 0 is the opponent's own player. */
export const anySiege = fc.array(
  fc.oneof(
    { weight: 12, arbitrary: fc.record({ accomplice, role, command: anyRoomCommand }) },
    // Left to chance, these two runs of commands would hardly ever be tried.
    { weight: 1, arbitrary: fc.record({ accomplice, role: fc.constant('player'), freedSeat: seat }) },
    { weight: 2, arbitrary: fc.record({ accomplice, claimedSeat: seat }) },
    { weight: 1, arbitrary: fc.record({ accomplice, role, isSettingUp: fc.constant(true) }) },
    { weight: 1, arbitrary: fc.record({ accomplice, role, isLeaving: fc.constant(true) }) },
    { weight: 1, arbitrary: fc.constant({ waitMs: ABANDONED_AFTER_MS }) },
  ),
  { minLength: 1, maxLength: 120, size: 'max' },
)

/** Plays a siege in a room whose other player is away. Returns every byte that the besiegers were sent or could ask for. */
export async function besiege(subject, room, opponent, siege) {
  const lines = new Map(opponent.map((visitor) => [`0 ${visitor.role}`, visitor]))
  const everyone = [...opponent]
  const nameOf = (accomplice) => (accomplice === 0 ? opponent[0].playerId : `accomplice-${accomplice}`)

  async function lineOf(accomplice, role) {
    const key = `${accomplice} ${role}`
    if (!lines.has(key)) {
      const visitor = await room.join(nameOf(accomplice), role).catch(() => undefined)
      if (visitor) everyone.push(lines.set(key, visitor).get(key))
    }
    return lines.get(key)
  }

  let commandCount = 0
  const send = (visitor, command) =>
    visitor.send({ requestId: visitor.room.requests.at(-1)?.requestId ?? 0, ...command }, `siege-${commandCount++}`)

  for (const {
    accomplice,
    role = 'spectator',
    command,
    claimedSeat,
    freedSeat,
    isSettingUp,
    isLeaving,
    waitMs,
  } of siege) {
    room.clock.now += waitMs ?? 0
    if (freedSeat !== undefined) {
      const host = await lineOf(0, 'player')
      for (const type of host ? ['game-conceded', 'seat-freed'] : []) await send(host, { type, seat: freedSeat })
    }
    const visitor = waitMs ? undefined : await lineOf(accomplice, role)
    if (!visitor) continue
    if (command) await send(visitor, command)
    if (isSettingUp) for (const opening of subject.opening(0)) await send(visitor, opening)
    if (claimedSeat !== undefined) {
      await send(visitor, { type: 'seat-claim-requested', seat: claimedSeat })
      for (const other of lines.values()) await send(other, { type: 'request-answered', isAccepted: true })
    }
    await visitor.history()
    if (isLeaving) {
      lines.delete(`${accomplice} ${role}`)
      visitor.connection.close()
    }
  }
  for (const visitor of lines.values()) await Promise.all([visitor.snapshot(), visitor.history()])
  return everyone.flatMap(({ heard }) => heard)
}
