import { MAX_GAME_COMMANDS } from '../../protocol/limits'
import { type Refusal, refuse } from '../../protocol/refusal'
import type { Seat, Typed } from '../../protocol/room'
import { decideForGame } from '../decisions/decide-command'
import type { RoomDecision } from '../decisions/room-decision'
import type { Entry, RoomState } from '../room-state'
import type { Alarm } from './alarm'
import type { Audience } from './audience'
import { draftEntry } from './draft-entry'
import type { HostParts } from './host-parts'

interface Duty {
  seat: Seat
  cause: 'bot' | 'time' | 'away' | 'return'
  at: number
}

const FORCED_MOVE_PACE_MS = 400
/** No time runs out this soon after an empty room has woken, as when a server restarts. */
const WAKING_GRACE_MS = 15_000

const noMove = refuse('not-allowed', 'There is no move')

/** Plays for bots, and for players who are out of time or away. It works from the state alone, and rests while nobody is connected. */
export class Autopilot {
  readonly #parts: HostParts
  readonly #audience: Audience
  readonly #alarm: Alarm
  #wokeAt: number | undefined

  constructor(parts: HostParts, audience: Audience, alarm: Alarm) {
    this.#parts = parts
    this.#audience = audience
    this.#alarm = alarm
  }

  /** Call it whenever the state or the audience has changed. */
  arm(state: RoomState, how?: { isAfterFault: boolean }): void {
    const { game, now } = this.#parts
    if (!game.autoplay) return
    this.stop()
    this.#wokeAt = this.#audience.attendees.size > 0 ? (this.#wokeAt ?? now()) : undefined
    const duty = this.#nextDuty(state)
    if (duty) this.#alarm.set(duty.at, (current) => this.#act(current), how)
  }

  stop(): void {
    this.#alarm.stop()
  }

  #nextDuty(state: RoomState): Duty | undefined {
    const { game } = this.#parts
    const { room } = state
    const wokeAt = this.#wokeAt
    if (wokeAt === undefined || room.status !== 'playing' || state.usage.commandCount >= MAX_GAME_COMMANDS)
      return undefined
    const awaySince = this.#audience.awaySince(state)
    const returned = room.seats.findIndex(
      (holder, seat) => holder?.bot?.role === 'stand-in' && awaySince[seat] === null,
    )
    if (returned !== -1) return { seat: returned, cause: 'return', at: 0 }

    const { awaited, deadline = Infinity } = game.status(state.game)
    const lastMoveAt = Math.max(...state.activeAt)
    // With only spectators present nothing moves, or a game could be lost while its players are away.
    const isAnyoneWaiting = room.seats.some(
      (holder, seat) =>
        holder && !holder.bot && awaySince[seat] === null && (game.autoplay?.isHeldUp?.(state.game, seat) ?? true),
    )
    const duties = awaited.map((seat): Duty => {
      if (room.seats[seat]?.bot)
        return { seat, cause: 'bot', at: lastMoveAt + (game.autoplay?.bots?.paceMs(state.game, seat) ?? 0) }
      const awayLimit = isAnyoneWaiting
        ? (awaySince[seat] ?? Infinity) + (game.autoplay?.awayLimitMs ?? Infinity)
        : Infinity
      const at = Math.max(Math.min(deadline, awayLimit), lastMoveAt + FORCED_MOVE_PACE_MS, wokeAt + WAKING_GRACE_MS)
      return { seat, cause: deadline <= awayLimit ? 'time' : 'away', at }
    })
    return duties.filter(({ at }) => at < Infinity).sort((left, right) => left.at - right.at)[0]
  }

  #act(state: RoomState): Entry | undefined {
    const { now, onFault } = this.#parts
    const duty = this.#nextDuty(state)
    const holder = duty && state.room.seats[duty.seat]
    if (!duty || !holder || duty.at > now()) return void this.arm(state)
    const attempt = { playerId: holder.playerId, name: holder.name, seat: duty.seat, commandId: null }
    const entry = draftEntry(this.#parts, this.#audience, state, attempt, (decision) => this.#decide(decision, duty))
    if (!('code' in entry)) return entry
    // It is not tried again until something changes, so a refused move is never repeated for ever.
    onFault(new Error(`No automatic move for seat ${duty.seat} was accepted: ${entry.message}`))
  }

  #decide(decision: RoomDecision, { seat, cause }: Duty): Refusal | undefined {
    const { game, state, random, emit } = decision
    if (cause === 'return') return void emit({ type: 'bot-stood-down', seat })
    const view = game.view(state.game, seat)
    const play = (command: Typed | undefined): Refusal | undefined =>
      command ? decideForGame(decision, command) : noMove
    const level = state.room.seats[seat]?.bot?.level
    if (level !== undefined && !play(game.autoplay?.bots?.move(view, seat, level, random))) return undefined
    const refusal = play(game.autoplay?.forcedMove(view, seat, random))
    if (!refusal && cause !== 'bot') emit({ type: 'move-forced', seat, cause })
    return refusal
  }
}
