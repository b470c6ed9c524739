import type { Seat, Viewer } from '../engine/game'

/** Who may read a card's face, as bits: seat 0, seat 1, spectators. */
export type Readers = number

export const NOBODY: Readers = 0
export const SPECTATORS: Readers = 0b100
export const EVERYONE: Readers = 0b111

export function onlySeat(seat: Seat): Readers {
  return 1 << seat
}

export function canRead(readers: Readers, viewer: Viewer): boolean {
  return viewer === 'all' || (readers & (viewer === 'spectator' ? SPECTATORS : onlySeat(viewer))) !== 0
}

export function hasNewReader(before: Readers, after: Readers): boolean {
  return (after & ~before) !== 0
}

export function handReaders(seat: Seat, hand: { isHandShown: boolean; isHandOpen: boolean }): Readers {
  if (hand.isHandShown) return EVERYONE
  return onlySeat(seat) | (hand.isHandOpen ? SPECTATORS : NOBODY)
}
