import { isIslandEvent, listCards } from '@playuniare/core/island'
import type { GameScreens } from '@/games'
import { useIslandText } from '@/locales/island'
import { useRoomStore } from '@/stores/room'
import IslandCharts from './charts/IslandCharts.vue'
import IslandTable from './IslandTable.vue'
import LobbySetup from './LobbySetup.vue'
import { cardsOf, type LogLine, logLinesOf } from './log-lines'

const { t, lookUp } = useIslandText()

function inWords(line: LogLine): string {
  const pieces = line.parts.map(({ text, name }) => {
    const cards = cardsOf(line, name)
    return cards
      ? listCards(cards)
          .map((resource) => t(`resources.${resource}`))
          .join(', ')
      : text
  })
  return pieces.join('')
}

export const screens: GameScreens = {
  Table: IslandTable,
  LobbySetup,
  ResultDetails: IslandCharts,
  markers: (entries) =>
    entries.flatMap(({ events }, index) =>
      events
        .filter(isIslandEvent)
        .flatMap((event) =>
          event.type === 'turn-passed' && event.number > 0
            ? { step: index + 1, label: t('turn', { number: event.number }) }
            : [],
        ),
    ),
  describeEntry: (entry) => logLinesOf(entry, useRoomStore().nameOf).map(inWords),
  describeRefusal: ({ reason }) => lookUp(`refusals.${reason}`),
}
