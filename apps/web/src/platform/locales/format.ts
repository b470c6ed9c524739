import { formatTimeAgoIntl } from '@vueuse/core'
import { locale } from './i18n'

/** "5 minutes ago", in the reader's language. The server's clock may be ahead, yet nothing lies in the future. */
export function formatAgo(time: number): string {
  return formatTimeAgoIntl(new Date(Math.min(time, Date.now())), { locale: locale.value, insertSpace: false })
}

export function formatDateTime(time: number): string {
  return new Intl.DateTimeFormat(locale.value, { dateStyle: 'medium', timeStyle: 'short' }).format(time)
}
