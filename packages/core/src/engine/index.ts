export { clone } from './clone'
export { heirLevelOf, isAbandoned } from './decisions/ending'
export { checkDraw } from './decisions/match'
export type { Order } from './decisions/orders'
export { applyEvent } from './evolve-room'
export * from './game'
export type { Member, Outlet } from './hosting/audience'
export { memoryStorage } from './hosting/memory-storage'
export type { HostParts } from './hosting/host-parts'
export { type Connection, RoomHost } from './hosting/room-host'
export { type Append, loadRoomState, readLog, type RoomLog, type RoomStorage } from './hosting/storage'
export * from './random'
export { readRecordFacts } from './record-facts'
export {
  buildReplay,
  readReplay,
  type Replay,
  REPLAY_VERSION,
  type ReplayFailure,
  replayPages,
  replayStart,
  replayText,
  writeReplay,
} from './replay'
export {
  type GameResult,
  isHost,
  isOpenToClaims,
  otherPeople,
  otherSeats,
  type Room,
  type RoomRequest,
  type RoomStatus,
  type Seat,
  seatOf,
  takenSeats,
  type Typed,
} from '../protocol/room'
export { createReservedRoom, type Reservation } from './reserved-room'
export type { RoomCommand } from './room-commands'
export { isRoomEvent, type RoomEvent } from './room-events'
export { createRoomState, type Entry, type RoomSetup, type RoomState } from './room-state'
export { ROOM_FORMAT } from './formats'
export { isBotId } from './decisions/bots'
