import { type Refusal, refuse } from '../../protocol/refusal'
import type { Seat } from '../../protocol/room'
import type { RoomCommandOf } from '../room-commands'
import { alreadyStarted, hostOnly, startIfAllReady } from './lobby'
import type { RoomTurn } from './room-turn'

// No person's id has a colon.
const BOT_ID_PREFIX = 'bot:'
const BOT_NAMES = ['Bolt', 'Chip', 'Dot', 'Echo']

const noBots = refuse('not-allowed', 'This game has no bots')

export function isBotId(playerId: string): boolean {
  return playerId.startsWith(BOT_ID_PREFIX)
}

/** Fills a free seat, or changes the level of the bot in it. */
export function seatBot(turn: RoomTurn, { seat, level }: RoomCommandOf<'bot-seated'>): Refusal | undefined {
  const { room } = turn.state
  const levels = turn.game.autoplay?.bots?.levels
  if (!levels) return noBots
  if (!levels.includes(level)) return refuse('invalid-command', `level: One of ${levels.join(', ')}`)
  if (room.hostId !== turn.playerId) return hostOnly
  if (room.status !== 'lobby') return alreadyStarted
  if (room.seats[seat] !== null && !room.seats[seat]?.bot) return refuse('outdated', 'That seat is not free')
  const name = BOT_NAMES[seat] ?? `Bot ${seat + 1}`
  turn.emit({ type: 'seat-taken', seat, playerId: BOT_ID_PREFIX + turn.seq, name, bot: { level, role: 'own' } })
  startIfAllReady(turn)
}

/** Any player may ask for it, since the host may be the one who has gone. */
export function requestStandIn({ game, state, awaySince, emit }: RoomTurn, seat: Seat): Refusal | undefined {
  const level = game.autoplay?.bots?.standInLevel
  if (level === undefined) return noBots
  if (state.room.seats[seat]?.bot) return refuse('outdated', 'A bot already plays that seat')
  if (typeof awaySince()[seat] !== 'number')
    return refuse('not-allowed', 'The player of that seat is here', 'seat-not-away')
  emit({ type: 'bot-stood-in', seat, bot: { level, role: 'stand-in' } })
}
