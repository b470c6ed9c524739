import type { HistoryEntry } from '@playuniare/core/protocol'
import { computed } from 'vue'
import { defineContext } from '@/platform/context'
import { keepIfEqual } from '@/platform/keep-if-equal'
import { useRoomStore } from '@/room/store'
import { shortNameOf } from '../board/describe-place'
import { useCardsText } from '../locales/cards'
import { type LogLine, logLinesOf, type LogNames } from './log-lines'
import { useSeenFaces } from './seen-faces'

/** Provides the function that turns an entry of the room on screen into lines of text. */
export const [provideLogLines, useLogLines] = defineContext('log lines', (): ((entry: HistoryEntry) => LogLine[]) => {
  const store = useRoomStore()
  const { t } = useCardsText()
  const seatNames = computed<(string | undefined)[]>((last) =>
    keepIfEqual(last, store.room?.seats.map((holder) => holder?.name) ?? []),
  )
  const names: LogNames = {
    seat: (seat) => seatNames.value[seat] ?? t('opponent'),
    card: ({ cardNumber }) => shortNameOf(cardNumber),
    faceOf: useSeenFaces(store),
  }
  return (entry) => logLinesOf(entry, names)
})
