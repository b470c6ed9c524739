import type { HistoryEntry } from '@playuniare/core/protocol'

/** Joins two stretches of a log, oldest first. Whatever lies before a gap is left out, to be loaded again. */
export function mergeHistory(known: readonly HistoryEntry[], more: readonly HistoryEntry[]): HistoryEntry[] {
  const bySeq = new Map([...more, ...known].map((entry) => [entry.seq, entry]))
  const entries = [...bySeq.values()].sort((left, right) => left.seq - right.seq)
  const runStart = entries.findLastIndex((entry, index) => entries[index - 1]?.seq !== entry.seq - 1)
  return entries.slice(Math.max(0, runStart))
}
