import type { Face } from '@playuniare/core/cards'
import type { HistoryEntry } from '@playuniare/core/protocol'
import { computed, shallowReactive, watch } from 'vue'
import { defineContext } from '@/platform/context'
import { keepIfEqual } from '@/platform/keep-if-equal'
import { useRoomStore } from '@/room/store'
import { useSettled } from '@/room/use-scrubbing'
import { shortNameOf } from '../board/describe-place'
import { useCardsText } from '../locales/cards'
import { type LogLine, logLinesOf, type LogNames } from './log-lines'
import { indexSeenFaces } from './seen-faces'

/** Returns what words an entry of the room on screen. */
export const [provideLogLines, useLogLines] = defineContext('log lines', (): ((entry: HistoryEntry) => LogLine[]) => {
  const store = useRoomStore()
  const { t } = useCardsText()
  const seatNames = computed<(string | undefined)[]>((last) =>
    keepIfEqual(last, store.room?.seats.map((holder) => holder?.name) ?? []),
  )
  // A line depends on its own cards' faces alone, so a move does not redraw the whole log.
  const knownFaces = shallowReactive(new Map<string, Face>())
  const indexed = new WeakSet<HistoryEntry>()
  function indexNewFaces(): void {
    const fresh = store.history.filter((entry) => !indexed.has(entry))
    for (const entry of fresh) indexed.add(entry)
    for (const [instanceId, face] of indexSeenFaces(fresh, store.view)) knownFaces.set(instanceId, face)
  }
  watch(
    useSettled(() => store.history),
    indexNewFaces,
    { immediate: true },
  )
  const names: LogNames = {
    seat: (seat) => seatNames.value[seat] ?? t('opponent'),
    card: ({ cardNumber }) => shortNameOf(cardNumber),
    faceOf: (instanceId) => knownFaces.get(instanceId),
  }
  return (entry) => logLinesOf(entry, names)
})
