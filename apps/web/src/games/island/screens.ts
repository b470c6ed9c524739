import { isIslandEvent } from '@playuniare/core/island'
import type { GameScreens } from '@/room/game-screens'
import IslandCharts from './charts/IslandCharts.vue'
import IslandTable from './IslandTable.vue'
import LobbySetup from './LobbySetup.vue'
import { useIslandText } from './locales/island'
import { inWords, logLinesOf } from './log-lines'

const { t, lookUp } = useIslandText()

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
  describeEntry: (entry, context) => logLinesOf(entry, context).map(inWords),
  describeRefusal: ({ reason }) => lookUp(`refusals.${reason}`),
}
