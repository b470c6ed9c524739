import { isIslandEvent } from '@playuniare/core/island'
import type { GameScreens } from '@/room/game-screens'
import IslandTable from './IslandTable.vue'
import LobbySetup from './LobbySetup.vue'
import { useIslandText } from './locales/island'
import { inWords, logLinesOf } from './log/log-lines'
import IslandSummary from './summary/IslandSummary.vue'

const { t, lookUp } = useIslandText()

export const screens: GameScreens = {
  Table: IslandTable,
  LobbySetup,
  ResultDetails: IslandSummary,
  hasRanking: true,
  places: {
    banners: 'portrait:top-24 landscape:top-2 landscape:right-64! lg:landscape:right-92!',
    resultButton: 'right-2',
  },
  markers: (entries) =>
    entries.flatMap(({ events }, index) =>
      events
        .filter(isIslandEvent)
        .flatMap((event) =>
          event.type === 'turn-passed' && event.phase === 'roll'
            ? { step: index + 1, label: t('turn', { number: event.number }) }
            : [],
        ),
    ),
  describeEntry: (entry, context) => logLinesOf(entry, context).map(inWords),
  // A move's first event names who made it, except for a trade, which either side closes, and a pass between turns.
  mayBeMoveOf({ events }, seat) {
    const [first] = events.filter(isIslandEvent).filter((event) => 'seat' in event)
    if (first?.type === 'players-traded' && first.partner === seat) return true
    return !first || first.type === 'turn-passed' || first.seat === seat
  },
  describeRefusal: ({ reason }) => lookUp(`refusals.${reason}`),
}
