const SEAT_COLOR_COUNT = 6

/** The seat's theme colour, for a `style` or a custom property. */
export function seatColor(seat: number): string {
  return `var(--color-seat-${seat % SEAT_COLOR_COUNT})`
}
