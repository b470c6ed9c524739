import type { LogViewer, Viewer } from '../engine/game'
import type { Seat } from '../protocol/room'
import type { Zone } from './zones'

/** Who may read a card's face, as bits: seat 0, seat 1, spectators. */
export type Readers = number

export const NOBODY: Readers = 0
export const SPECTATORS: Readers = 0b100
export const EVERYONE: Readers = 0b111

export function onlySeat(seat: Seat): Readers {
  return 1 << seat
}

/** Who a viewer counts as in one zone of a seat. A guest reads an opened hand as its owner does, and nothing more. */
export function viewerIn(zone: Zone, seat: Seat, viewer: Viewer): LogViewer {
  if (typeof viewer !== 'object') return viewer
  return zone === 'hand' && viewer.guestOf.includes(seat) ? seat : 'spectator'
}

export function canRead(readers: Readers, viewer: LogViewer): boolean {
  return viewer === 'all' || (readers & (viewer === 'spectator' ? SPECTATORS : onlySeat(viewer))) !== 0
}

export function hasNewReader(before: Readers, after: Readers): boolean {
  return (after & ~before) !== 0
}

export function handReaders(seat: Seat, { isHandShown }: { isHandShown: boolean }): Readers {
  return isHandShown ? EVERYONE : onlySeat(seat)
}
