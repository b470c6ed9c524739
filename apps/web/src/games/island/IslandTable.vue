<script setup lang="ts">
import { BookOpen, ChartColumn } from '@lucide/vue'
import UiIconButton from '@/components/UiIconButton.vue'
import RoomTools from '@/room/RoomTools.vue'
import { useRoomStore } from '@/room/store'
import { useSidePanel } from '@/room/use-side-panel'
import IslandBoard from './board/IslandBoard.vue'
import HandDock from './HandDock.vue'
import IslandLog from './IslandLog.vue'
import { useIslandText } from './locales/island'
import OfferList from './OfferList.vue'
import PlayerCard from './PlayerCard.vue'
import ResourceFlights from './ResourceFlights.vue'
import OpenSheet from './sheets/OpenSheet.vue'
import StatusLine from './StatusLine.vue'
import { provideIsland } from './use-island'
import { useIslandKeys } from './use-island-keys'
import { providePlacing } from './use-placing'

const { t } = useIslandText()
const store = useRoomStore()
const { island, sheet } = provideIsland()
providePlacing()
const keys = useIslandKeys()

const hasPanel = useSidePanel()
</script>

<template>
  <div class="island relative grid size-full overflow-clip bg-surface" :class="{ 'has-panel': hasPanel }">
    <div class="flex items-center px-1 [grid-area:tools]">
      <p class="eyebrow flex-1 pl-2">{{ t('goal', { count: island.options.pointsToWin }) }}</p>
      <RoomTools :keys="keys" has-undo @help-requested="sheet = 'rules'">
        <UiIconButton :icon="ChartColumn" :label="t('charts.title')" @click="sheet = 'charts'" />
        <UiIconButton :icon="BookOpen" :label="t('rules')" @click="sheet = 'rules'" />
        <template v-if="!hasPanel" #log><IslandLog class="flex-1" /></template>
      </RoomTools>
    </div>
    <ul
      :aria-label="t('players')"
      class="grid content-start gap-1 px-2 pb-2 [grid-area:players] short:pb-0"
      :class="{ 'grid-cols-2': !hasPanel }"
    >
      <PlayerCard v-for="seat in island.order" :key="seat" :seat="seat" />
    </ul>
    <div
      class="relative flex min-h-0 min-w-0 flex-col bg-radial from-(--color-sea) via-(--color-sea-dark) to-(--color-sea-deep) [grid-area:board]"
    >
      <StatusLine class="mx-auto mt-2 w-[min(32rem,calc(100%-1rem))] shrink-0 short:mt-1" />
      <IslandBoard class="min-h-0 w-full flex-1" />
      <OfferList v-if="!hasPanel" class="justify-center-safe *:max-w-[88%]" />
    </div>
    <!-- A replay may look from a seat whose hand it does not know. -->
    <HandDock
      v-if="store.seat !== null && island.players[store.seat]?.hand"
      :seat="store.seat"
      class="border-t border-line p-2 [grid-area:dock] short:py-1"
    />
    <div v-if="hasPanel" class="flex min-h-0 flex-col [grid-area:log]">
      <OfferList class="max-h-3/4 flex-col" />
      <IslandLog class="flex-1 border-t border-line" />
    </div>
    <OpenSheet />
    <ResourceFlights />
  </div>
</template>

<style scoped>
.island {
  grid-template: 'tools' 'players' 'board' minmax(0, 1fr) 'dock' / minmax(0, 1fr);
}
.has-panel {
  grid-template: 'board tools' 'board players' 'board log' minmax(0, 1fr) 'dock log' / minmax(0, 1fr) 20rem;
}
@media (max-height: 500px) {
  .island {
    grid-template: 'board tools' 'board players' minmax(0, 1fr) 'board dock' / minmax(0, 1fr) 23rem;
  }
}
</style>
