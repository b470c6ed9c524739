import { describeIssue, type Refusal, refuse } from '../../protocol/refusal'
import { type Room, type Seat, takenSeats, type Typed } from '../../protocol/room'
import type { RoomCommand, RoomCommandOf } from '../room-commands'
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
  const isHostGone = room.seatedSeqs.some((seq) => seq > 0) && room.seats.every((holder) => !holder || holder.bot)
  emit({ type: 'seat-taken', seat, playerId, name })
  if (isHostGone && room.hostId !== playerId) emit({ type: 'host-changed', hostId: playerId })
}

export function reopenLobby(decision: RoomDecision<Seat | null>): void {
  const { game, state, emit } = decision
  emit({ type: 'lobby-reopened', state: game.rematch(state.game, state.room.result?.winners ?? []) })
  state.room.seats.forEach((holder, seat) => {
    if (!holder) game.vacate?.(state.game, gameDecision(decision, seat))
  })
}

export function freeSeat(decision: RoomDecision, seat: Seat): Refusal | undefined {
  const { game, state, emit } = decision
  const { room } = state
  const holder = room.seats[seat]
  const wasRemoved = seat !== decision.seat
  if (wasRemoved && room.hostId !== decision.playerId) return hostOnly
  if (room.status === 'playing') return refuse('not-allowed', 'A seat is kept until the game ends', 'game-running')
  if (!holder) return refuse('outdated', 'That seat is already free')
  emit({ type: 'seat-left', seat, name: holder.name, wasRemoved })
  if (room.status === 'lobby') game.vacate?.(state.game, gameDecision(decision, seat))
  const heir = room.seats.find((other) => other && !other.bot)
  if (heir && holder.playerId === room.hostId) emit({ type: 'host-changed', hostId: heir.playerId })
  startIfAllReady(decision)
}

export function changeOptions(decision: RoomDecision, command: RoomCommandOf<'options-changed'>): Refusal | undefined {
  const { room } = decision.state
  if (room.hostId !== decision.playerId && !room.isSolo) return hostOnly
  if (room.status !== 'lobby') return alreadyStarted
  const options = decision.game.schemas.options.safeParse(command.options)
  if (!options.success) return refuse('invalid-command', describeIssue(options.error))
  decision.emit({ type: 'options-changed', options: options.data })
}

export function setReady(decision: RoomDecision, { isReady }: RoomCommandOf<'player-readied'>): Refusal | undefined {
  const { game, state, seat, emit } = decision
  if (state.room.status !== 'lobby') return alreadyStarted
  const refusal = isReady ? game.checkReady?.(state.game, seat, state.room.options) : undefined
  if (refusal) return refusal
  emit({ type: 'player-readied', seat, isReady })
  startIfAllReady(decision)
}

const STARTING_COMMANDS = new Set<string>([
  'player-readied',
  'seat-left',
  'seat-freed',
  'bot-seated',
] satisfies RoomCommand['type'][])

/** Whether the command could be the last that the lobby waits for. */
export function mayStartGame({ status, seats }: Room, { type }: Typed): boolean {
  return (
    status === 'lobby' && STARTING_COMMANDS.has(type) && seats.filter((holder) => holder?.isReady === false).length <= 1
  )
}

function renewSetUps(decision: RoomDecision): void {
  const { game, state, setUpResources } = decision
  for (const seat of takenSeats(state.room)) {
    const setUp = game.setUpOf?.(state.game, seat)
    if (setUp) game.decide(state.game, setUp, { ...gameDecision(decision, seat), resource: setUpResources?.[seat] })
  }
}

export function startIfAllReady(decision: RoomDecision): void {
  const { game, state, emit } = decision
  const { seats, status, gameNumber, options } = state.room
  const hasEnough = takenSeats(state.room).length >= Math.min(game.seats.min, seats.length)
  const hasPerson = seats.some((holder) => holder && !holder.bot)
  if (status !== 'lobby' || !hasEnough || !hasPerson || seats.some((holder) => holder?.isReady === false)) return
  renewSetUps(decision)
  const players = seats.map((holder) => holder && { playerId: holder.playerId, name: holder.name })
  emit({ type: 'game-started', gameNumber: gameNumber + 1, players })
  const playerIds = seats.map((holder) => holder?.playerId ?? null)
  game.start(state.game, gameDecision(decision, decision.seat), { playerIds, options })
}
