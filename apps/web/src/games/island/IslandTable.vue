<script setup lang="ts">
import { BookOpen, ChartColumn } from '@lucide/vue'
import UiIconButton from '@/components/UiIconButton.vue'
import RoomTools from '@/room/RoomTools.vue'
import { useSidePanel } from '@/room/use-side-panel'
import IslandBoard from './board/IslandBoard.vue'
import VictimPrompt from './board/VictimPrompt.vue'
import HandDock from './HandDock.vue'
import { useIslandText } from './locales/island'
import BoardFeed from './log/BoardFeed.vue'
import IslandLog from './log/IslandLog.vue'
import PlayerCard from './PlayerCard.vue'
import ResourceFlights from './ResourceFlights.vue'
import OpenSheet from './sheets/OpenSheet.vue'
import StatusLine from './StatusLine.vue'
import OfferList from './trading/OfferList.vue'
import { provideIsland } from './use-island'
import { useIslandKeys } from './use-island-keys'
import { useAutomaticPass } from './use-moves'
import { providePlacing } from './use-placing'

const { t } = useIslandText()
const { island, sheet } = provideIsland()
providePlacing()
useAutomaticPass()
const keys = useIslandKeys()
const hasPanel = useSidePanel()
</script>

<template>
  <div class="island relative grid size-full overflow-clip bg-surface" :class="{ 'has-panel': hasPanel }">
    <div class="flex items-center justify-end self-start px-1 [grid-area:tools]">
      <p v-if="hasPanel" class="eyebrow flex-1 pl-2">{{ t('goal', { count: island.options.pointsToWin }) }}</p>
      <RoomTools :keys="keys" has-undo @help-requested="sheet = 'rules'">
        <template v-if="hasPanel">
          <UiIconButton :icon="ChartColumn" :label="t('charts.title')" @click="sheet = 'players'" />
          <UiIconButton :icon="BookOpen" :label="t('rules')" @click="sheet = 'rules'" />
        </template>
        <template v-if="!hasPanel" #log><IslandLog class="flex-1" /></template>
      </RoomTools>
    </div>
    <StatusLine class="[grid-area:status]" />
    <ul
      :aria-label="t('players')"
      class="grid content-start gap-0.5 px-1 [grid-area:players]"
      :class="
        hasPanel
          ? 'grid-cols-2 gap-1! px-2 pb-2'
          : 'auto-cols-fr grid-flow-col landscape:grid-flow-row landscape:grid-cols-3 landscape:pt-1'
      "
    >
      <PlayerCard v-for="seat in island.order" :key="seat" :seat="seat" />
    </ul>
    <div
      class="relative min-h-0 min-w-0 bg-radial from-(--color-sea) via-(--color-sea-dark) to-(--color-sea-deep) [grid-area:board]"
    >
      <IslandBoard v-if="island.board" :board="island.board" />
    </div>
    <BoardFeed class="feed" />
    <IslandLog v-if="hasPanel" class="min-h-0 border-y border-line [grid-area:log]" />
    <div class="offers pointer-events-none z-10 flex max-h-full min-h-0 min-w-0 flex-col justify-end self-end">
      <OfferList />
      <VictimPrompt />
    </div>
    <HandDock class="[grid-area:dock]" />
    <OpenSheet />
    <ResourceFlights />
  </div>
</template>

<style scoped>
/* The board's cell has the same size whatever is going on: offers and the feed lie over a cell, and take no room. */
.island {
  grid-template: 'status tools' 'players players' 'board board' minmax(0, 1fr) 'dock dock' / minmax(0, 1fr) auto;
}
.feed,
.offers {
  grid-area: board;
}
@media (orientation: landscape) {
  .island {
    grid-template:
      'players board tools' auto
      'side board status' minmax(0, 1fr)
      'side board dock' auto / minmax(13rem, 1fr) minmax(0, 100dvh) minmax(15.5rem, 1fr);
  }
  .feed,
  .offers {
    grid-area: side;
  }
}
.island.has-panel {
  grid-template:
    'board tools' 'board players' 'board log' minmax(0, 1fr) 'board status' 'board dock' / minmax(0, 1fr)
    22.5rem;
}
.has-panel .feed {
  grid-area: board;
}
.has-panel .offers {
  grid-area: log;
  padding-bottom: 3.75rem;
}
</style>
