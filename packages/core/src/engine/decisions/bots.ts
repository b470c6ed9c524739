import { type Refusal, refuse } from '../../protocol/refusal'
import { isHost, type Seat } from '../../protocol/room'
import type { RoomCommandOf } from '../room-commands'
import { alreadyStarted, hostOnly, startIfAllReady } from './lobby'
import type { RoomDecision } from './room-decision'

// No person's id has a colon.
const BOT_ID_PREFIX = 'bot:'
const BOT_NAMES = ['Bolt', 'Chip', 'Dot', 'Echo', 'Fizz', 'Gizmo']

const noBots = refuse('not-allowed', 'This game has no bots')

export function isBotId(playerId: string): boolean {
  return playerId.startsWith(BOT_ID_PREFIX)
}

/** Fills a free seat, or changes the level of the bot in it. */
export function seatBot(
  decision: RoomDecision<Seat | null>,
  { seat, level }: RoomCommandOf<'bot-seated'>,
): Refusal | undefined {
  const { room } = decision.state
  const levels = decision.game.autoplay?.bots?.levels
  if (!levels) return noBots
  if (!levels.includes(level)) return refuse('invalid-command', `level: One of ${levels.join(', ')}`)
  if (!isHost(room, decision.playerId)) return hostOnly
  if (room.status !== 'lobby') return alreadyStarted
  if (room.seats[seat] !== null && !room.seats[seat]?.bot) return refuse('outdated', 'That seat is not free')
  const name = BOT_NAMES[seat] ?? `Bot ${seat + 1}`
  decision.emit({ type: 'seat-taken', seat, playerId: BOT_ID_PREFIX + decision.seq, name, bot: { level, role: 'own' } })
  startIfAllReady(decision)
}

/** Any player may ask for it, since the host may be the one who has gone. */
export function requestStandIn({ game, state, awaySince, emit }: RoomDecision, seat: Seat): Refusal | undefined {
  const level = game.autoplay?.bots?.standInLevel
  if (level === undefined) return noBots
  if (state.room.seats[seat]?.bot) return refuse('outdated', 'A bot already plays that seat')
  if (typeof awaySince()[seat] !== 'number')
    return refuse('not-allowed', 'The player of that seat is here', 'seat-not-away')
  emit({ type: 'bot-stood-in', seat, bot: { level, role: 'stand-in' } })
}

/** Moves to a free seat, for its colour. Only where bots play: elsewhere a seat has a set-up, which would be left behind. */
export function switchSeat(decision: RoomDecision, { seat }: RoomCommandOf<'seat-switched'>): Refusal | undefined {
  const { game, state, playerId, emit } = decision
  if (!game.autoplay?.bots) return refuse('not-allowed', 'Seats are not switched in this game')
  if (state.room.status !== 'lobby') return alreadyStarted
  if (state.room.seats[seat] !== null) return refuse('outdated', 'That seat is not free')
  const name = state.room.seats[decision.seat]?.name ?? decision.name
  emit({ type: 'seat-left', seat: decision.seat, name, wasRemoved: false, staysHost: true, isSwitching: true })
  emit({ type: 'seat-taken', seat, playerId, name })
}
