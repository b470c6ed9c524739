import { formatTimeAgoIntl } from '@vueuse/core'
import { locale } from './i18n'

/** "5 minutes ago", in the reader's language. The server's clock may be ahead, yet nothing lies in the future. */
export function formatAgo(time: number): string {
  return formatTimeAgoIntl(new Date(Math.min(time, Date.now())), { locale: locale.value, insertSpace: false })
}

export function formatDateTime(time: number): string {
  return new Intl.DateTimeFormat(locale.value, { dateStyle: 'medium', timeStyle: 'short' }).format(time)
}

/** "4:07". It rounds up, so that a clock shows 0:00 only when its time is up. */
export function formatCountdown(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
