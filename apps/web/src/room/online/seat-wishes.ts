import type { Typed } from '@playuniare/core/engine'

/** Codes of rooms that this page has just made: their maker is seated without being asked. */
export const seatWishes = new Set<string>()

/** By room code: what to send on sitting down in a room that was made to start at once. */
export const quickStarts = new Map<string, Typed[]>()
