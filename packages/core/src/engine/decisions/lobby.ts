import { describeIssue, type Refusal, refuse } from '../../protocol/refusal'
import { type Room, type Seat, takenSeats, type Typed } from '../../protocol/room'
import type { RoomCommand, RoomCommandOf } from '../room-commands'
import { gameTurn, type RoomTurn } from './room-turn'

export const alreadyStarted = refuse('outdated', 'The game has already started', 'already-started')
export const hostOnly = refuse('not-allowed', 'Only the host may do that', 'host-only')

export function takeSeat(turn: RoomTurn<null>): Refusal | undefined {
  const { state, playerId, name, emit } = turn
  const { room } = state
  const seat = room.seats.indexOf(null)
  if (seat === -1 || room.status === 'playing') return refuse('room-full', 'Every seat is taken')
  // The finished table still holds the last player's secrets.
  if (room.status === 'finished') reopenLobby(turn)
  const isHostGone = room.seatedSeqs.some((seq) => seq > 0) && room.seats.every((holder) => !holder || holder.bot)
  emit({ type: 'seat-taken', seat, playerId, name })
  if (isHostGone && room.hostId !== playerId) emit({ type: 'host-changed', hostId: playerId })
}

export function reopenLobby(turn: RoomTurn<Seat | null>): void {
  const { game, state, emit } = turn
  emit({ type: 'lobby-reopened', state: game.rematch(state.game, state.room.result?.winners ?? []) })
  state.room.seats.forEach((holder, seat) => {
    if (!holder) game.vacate?.(state.game, gameTurn(turn, seat))
  })
}

export function freeSeat(turn: RoomTurn, seat: Seat): Refusal | undefined {
  const { game, state, emit } = turn
  const { room } = state
  const holder = room.seats[seat]
  const wasRemoved = seat !== turn.seat
  if (wasRemoved && room.hostId !== turn.playerId) return hostOnly
  if (room.status === 'playing') return refuse('not-allowed', 'A seat is kept until the game ends', 'game-running')
  if (!holder) return refuse('outdated', 'That seat is already free')
  emit({ type: 'seat-left', seat, name: holder.name, wasRemoved })
  if (room.status === 'lobby') game.vacate?.(state.game, gameTurn(turn, seat))
  const heir = room.seats.find((other) => other && !other.bot)
  if (heir && holder.playerId === room.hostId) emit({ type: 'host-changed', hostId: heir.playerId })
  startIfAllReady(turn)
}

export function changeOptions(turn: RoomTurn, command: RoomCommandOf<'options-changed'>): Refusal | undefined {
  const { room } = turn.state
  if (room.hostId !== turn.playerId && !room.isSolo) return hostOnly
  if (room.status !== 'lobby') return alreadyStarted
  const options = turn.game.schemas.options.safeParse(command.options)
  if (!options.success) return refuse('invalid-command', describeIssue(options.error))
  turn.emit({ type: 'options-changed', options: options.data })
}

export function setReady(turn: RoomTurn, { isReady }: RoomCommandOf<'player-readied'>): Refusal | undefined {
  const { game, state, seat, emit } = turn
  if (state.room.status !== 'lobby') return alreadyStarted
  const refusal = isReady ? game.checkReady?.(state.game, seat, state.room.options) : undefined
  if (refusal) return refusal
  emit({ type: 'player-readied', seat, isReady })
  startIfAllReady(turn)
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

function renewSetUps(turn: RoomTurn): void {
  const { game, state, setUpResources } = turn
  for (const seat of takenSeats(state.room)) {
    const setUp = game.setUpOf?.(state.game, seat)
    if (setUp) game.decide(state.game, setUp, { ...gameTurn(turn, seat), resource: setUpResources?.[seat] })
  }
}

export function startIfAllReady(turn: RoomTurn): void {
  const { game, state, emit } = turn
  const { seats, status, gameNumber, options } = state.room
  const hasEnough = takenSeats(state.room).length >= Math.min(game.seats.min, seats.length)
  const hasPerson = seats.some((holder) => holder && !holder.bot)
  if (status !== 'lobby' || !hasEnough || !hasPerson || seats.some((holder) => holder?.isReady === false)) return
  renewSetUps(turn)
  const players = seats.map((holder) => holder && { playerId: holder.playerId, name: holder.name })
  emit({ type: 'game-started', gameNumber: gameNumber + 1, players })
  const playerIds = seats.map((holder) => holder?.playerId ?? null)
  game.start(state.game, gameTurn(turn, turn.seat), { playerIds, options })
}
