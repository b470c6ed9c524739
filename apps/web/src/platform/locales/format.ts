import { locale } from './i18n'

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
]

/** "5 minutes ago", in the reader's language. */
export function formatAgo(time: number, now = Date.now()): string {
  const format = new Intl.RelativeTimeFormat(locale.value, { numeric: 'auto' })
  const [unit, length] = UNITS.find(([, size]) => now - time >= size) ?? ['second', Infinity]
  return format.format(-Math.floor(Math.max(0, now - time) / length), unit)
}

export function formatDateTime(time: number): string {
  return new Intl.DateTimeFormat(locale.value, { dateStyle: 'medium', timeStyle: 'short' }).format(time)
}
