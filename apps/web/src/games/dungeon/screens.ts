import type { GameScreens } from '@/room/game-screens'
import { textOfLine } from '@/room/log/log-line'
import DungeonTable from './DungeonTable.vue'
import LobbySetup from './LobbySetup.vue'
import { useDungeonText } from './locales/dungeon'
import { logLinesOf } from './log-lines'
import RunSummary from './ending/RunSummary.vue'
import { describeRefusal } from './use-run'

const { t } = useDungeonText()

export const screens: GameScreens = {
  Table: DungeonTable,
  LobbySetup,
  ResultDetails: RunSummary,
  hasResultPicture: true,
  markers(entries) {
    const place = { act: 1, floor: 0 }
    return entries.flatMap(({ events }, index) =>
      events.flatMap(({ type }) => {
        // A replay may begin before or after the first act has started.
        if (type === 'act-started' && place.floor > 0) Object.assign(place, { act: place.act + 1, floor: 0 })
        if (type !== 'node-entered') return []
        place.floor++
        return { step: index + 1, label: t('marker', place) }
      }),
    )
  },
  describeEntry: (entry, context) => logLinesOf(entry, context).map(textOfLine),
  describeRefusal,
}
