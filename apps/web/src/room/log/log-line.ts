import type { Seat } from '@playuniare/core/engine'
import type { HistoryEntry } from '@playuniare/core/protocol'

/** What a game may look up to word an entry. The room store is one. */
export interface LogContext {
  history: readonly HistoryEntry[]
  view: unknown
  nameOf(seat: Seat): string
}

/** One line of a game's log. A game may add what its own lines show. */
export interface LogLine {
  seat?: number
  /** The piece named `name` is the seat's player. */
  parts: { text: string; name?: string }[]
  isHeading?: boolean
}

export function textOfLine({ parts }: LogLine): string {
  return parts.map(({ text }) => text).join('')
}
