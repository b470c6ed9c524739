import { isUnderWay } from '../../protocol/match'
import { describeIssue, type Refusal, refuse } from '../../protocol/refusal'
import { isHost, type Room, type Seat, takenSeats, type Typed } from '../../protocol/room'
import type { RoomCommand, RoomCommandOf } from '../room-commands'
import { matchOver, startClock } from './match'
import { gameDecision, type RoomDecision } from './room-decision'

export const alreadyStarted = refuse('outdated', 'The game has already started', 'already-started')
export const hostOnly = refuse('not-allowed', 'Only the host may do that', 'host-only')

export function takeSeat(decision: RoomDecision<null>): Refusal | undefined {
  const { state, playerId, name, emit } = decision
  const { room } = state
  const seat = room.seats.indexOf(null)
  if (seat === -1 || room.status === 'playing') return refuse('room-full', 'Every seat is taken')
  // The finished table still holds the hidden cards of whoever sat here, so it is cleared first.
  if (room.status === 'finished') reopenLobby(decision)
  emit({ type: 'seat-taken', seat, playerId, name })
  if (room.hasHostLeft) emit({ type: 'host-changed', hostId: playerId })
}

export function reopenLobby(decision: RoomDecision<Seat | null>): void {
  const { game, state, emit } = decision
  emit({ type: 'lobby-reopened', state: game.rematch(state.game, state.room.result?.winners ?? []) })
  state.room.seats.forEach((holder, seat) => {
    if (holder?.isGone) emit({ type: 'seat-left', seat, name: holder.name, wasRemoved: true })
    if (!holder || holder.isGone) game.vacate?.(state.game, gameDecision(decision, seat))
  })
}

/** Hands the host's tools to a seated person, if there is one. */
export function passHost({ state: { room }, emit }: RoomDecision<Seat | null>): void {
  const heir = room.seats.find((holder) => holder && !holder.bot && !holder.isGone)
  if (heir && !room.tournament) emit({ type: 'host-changed', hostId: heir.playerId })
}

/** A host who holds no seat gives the tools up. */
export function stepDown(decision: RoomDecision<Seat | null>): undefined {
  decision.emit({ type: 'host-left' })
  passHost(decision)
}

export function vacateSeat(
  decision: RoomDecision<Seat | null>,
  seat: Seat,
  how: { wasRemoved: boolean; staysHost?: boolean },
): void {
  const { game, state, emit } = decision
  emit({ type: 'seat-left', seat, name: state.room.seats[seat]?.name ?? '', ...how })
  if (state.room.status === 'lobby') game.vacate?.(state.game, gameDecision(decision, seat))
  if (state.room.hasHostLeft) passHost(decision)
  startIfAllReady(decision)
}

/** With `staysHost`, a host who gives up their own seat keeps the host's tools. */
export function freeSeat(decision: RoomDecision<Seat | null>, seat: Seat, staysHost = false): Refusal | undefined {
  const { room } = decision.state
  const wasRemoved = seat !== decision.seat
  if (wasRemoved && !isHost(room, decision.playerId)) return hostOnly
  if (room.status === 'playing') return refuse('not-allowed', 'A seat is kept until the game ends', 'game-running')
  if (!room.seats[seat]) return refuse('outdated', 'That seat is already free')
  vacateSeat(decision, seat, { wasRemoved, ...(staysHost && { staysHost }) })
}

function checkHostInLobby({ state: { room }, playerId }: RoomDecision<Seat | null>): Refusal | undefined {
  if (!isHost(room, playerId) && !room.isSolo) return hostOnly
  return room.status === 'lobby' ? undefined : alreadyStarted
}

export function changeOptions(
  decision: RoomDecision<Seat | null>,
  command: RoomCommandOf<'options-changed'>,
): Refusal | undefined {
  const refusal = checkHostInLobby(decision)
  if (refusal) return refusal
  const options = decision.game.schemas.options.safeParse(command.options)
  if (!options.success) return refuse('invalid-command', describeIssue(options.error))
  decision.emit({ type: 'options-changed', options: options.data })
}

export function setMatch(
  decision: RoomDecision<Seat | null>,
  { bestOf, minutes }: RoomCommandOf<'match-set'>,
): Refusal | undefined {
  const { match, isSolo } = decision.state.room
  if (!decision.game.matches || isSolo) return refuse('not-allowed', 'No match can be played here')
  const refusal = checkHostInLobby(decision)
  if (refusal) return refusal
  if (isUnderWay(match)) return refuse('not-allowed', 'The match is under way', 'match-running')
  decision.emit({ type: 'match-set', bestOf, minutes })
}

export function setReady(decision: RoomDecision, { isReady }: RoomCommandOf<'player-readied'>): Refusal | undefined {
  const { game, state, seat, emit } = decision
  if (state.room.status !== 'lobby') return alreadyStarted
  if (state.room.tournament && state.room.match?.result) return matchOver
  const refusal = isReady ? game.checkReady?.(state.game, seat, state.room.options) : undefined
  if (refusal) return refusal
  emit({ type: 'player-readied', seat, isReady })
  startIfAllReady(decision)
}

const STARTING_COMMANDS = new Set<string>([
  'player-readied',
  'seat-left',
  'seat-freed',
  'player-blocked',
  'bot-seated',
] satisfies RoomCommand['type'][])

/** Whether the command could be the last that the lobby waits for. */
export function mayStartGame({ status, seats }: Room, { type }: Typed): boolean {
  return (
    status === 'lobby' && STARTING_COMMANDS.has(type) && seats.filter((holder) => holder?.isReady === false).length <= 1
  )
}

function renewSetUps(decision: RoomDecision<Seat | null>): void {
  const { game, state, setUpResources } = decision
  for (const seat of takenSeats(state.room)) {
    const setUp = game.setUpOf?.(state.game, seat)
    if (setUp) game.decide(state.game, setUp, { ...gameDecision(decision, seat), resource: setUpResources?.[seat] })
  }
}

export function startIfAllReady(decision: RoomDecision<Seat | null>): void {
  const { game, state, emit } = decision
  const { seats, status, gameNumber, options, match, tournament } = state.room
  const hasEnough = takenSeats(state.room).length >= Math.min(game.seats.min, seats.length)
  const hasPerson = seats.some((holder) => holder && !holder.bot)
  if (status !== 'lobby' || !hasEnough || !hasPerson || seats.some((holder) => holder?.isReady === false)) return
  if (!tournament) renewSetUps(decision)
  // Time may have ended the last match in this lobby.
  if (match?.result) emit({ type: 'match-set', bestOf: match.bestOf, minutes: match.minutes })
  const players = seats.map((holder) => holder && { playerId: holder.playerId, name: holder.name })
  emit({ type: 'game-started', gameNumber: gameNumber + 1, players })
  const playerIds = seats.map((holder) => holder?.playerId ?? null)
  const isLaterInMatch = (state.room.match?.gameCount ?? 0) > 0
  game.start(state.game, gameDecision(decision, decision.seat ?? 0), { playerIds, options, isLaterInMatch })
  startClock(decision)
}
