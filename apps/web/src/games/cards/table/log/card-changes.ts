import { BP_MARKS, type EventOf, isTableEvent, type Marks, NO_MARKS } from '@playuniare/core/cards'
import type { Typed } from '@playuniare/core/engine'
import type { HistoryEntry } from '@playuniare/core/protocol'
import { isEqual } from 'es-toolkit'
import { keywordsOf, signed } from '../board/describe-place'
import { useCardsText } from '../locales/cards'

// Resting, standing and marking one card several times over reads as one line of the log.

function describeMarks(marks: Partial<Marks>): string[] {
  const { t } = useCardsText()
  const { counters, note, staysResting, grants, isUsed } = marks
  // In an older game, "Clear all" named neither of these two.
  if (isEqual({ grants: [], isUsed: false, ...marks }, NO_MARKS)) return [t('marks.cleared')]
  const bp = Object.values(BP_MARKS).flatMap((kind) => {
    const change = marks[kind]
    return change === undefined ? [] : `${t(`marks.${kind}`)} ${signed(change)}`
  })
  const others = [
    grants !== undefined && (keywordsOf(grants).join(', ') || t('marks.noKeywords')),
    isUsed !== undefined && t(isUsed ? 'marks.isUsed' : 'marks.isUnused'),
    counters !== undefined && t('card.counters', { count: counters }),
    note !== undefined && `${t('marks.note')} “${note}”`,
    staysResting !== undefined && t(staysResting ? 'marks.staysResting' : 'marks.standsAgain'),
  ]
  return [...bp, ...others.filter((text) => text !== false)]
}

type CardChange = EventOf<'card-annotated' | 'card-tapped'>

const isCardChange = (event: Typed): event is CardChange =>
  isTableEvent(event) && (event.type === 'card-annotated' || event.type === 'card-tapped')

/** Where several changes leave one card, in a few words. */
export function describeChanges(events: readonly Typed[]): string {
  const changes = events.filter(isCardChange)
  const tap = changes.findLast((event) => event.type === 'card-tapped')
  const marks = changes.reduce<Partial<Marks>>(
    (all, event) => ('marks' in event ? { ...all, ...event.marks } : all),
    {},
  )
  const tapped = tap ? [useCardsText().t(tap.isTapped ? 'card.resting' : 'card.standing')] : []
  return [...tapped, ...describeMarks(marks)].join(', ')
}

/** The id of the one card that these events change, if they do nothing else. */
export function changedCardOf(events: readonly Typed[]): string | undefined {
  const ids = new Set(events.map((event) => (isCardChange(event) ? event.instanceId : undefined)))
  return ids.size === 1 ? [...ids][0] : undefined
}

/**
 * Changes to one card in a row are told by the last of their entries, which takes on the others' events.
 * `entryAt` gives the log's other entries, but none that is to keep a line of its own.
 */
export function withChangesJoined(
  entry: HistoryEntry,
  entryAt: (seq: number) => HistoryEntry | undefined,
): HistoryEntry {
  const instanceId = changedCardOf(entry.events)
  const sameCardAt = (seq: number): HistoryEntry | undefined => {
    const other = entryAt(seq)
    return other && changedCardOf(other.events) === instanceId ? other : undefined
  }
  if (instanceId === undefined || !sameCardAt(entry.seq)) return entry
  if (sameCardAt(entry.seq + 1)) return { ...entry, events: [] }
  const events = [...entry.events]
  for (let earlier = sameCardAt(entry.seq - 1); earlier; earlier = sameCardAt(earlier.seq - 1))
    events.unshift(...earlier.events)
  return { ...entry, events }
}
