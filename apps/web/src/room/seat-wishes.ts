/** Codes of rooms that this page has just made: their maker is seated without being asked. */
export const seatWishes = new Set<string>()
