<script setup lang="ts">
import { opponentOf } from '@playuniare/core/cards'
import { computed } from 'vue'
import { z } from 'zod'
import { useStored } from '@/platform/stored'
import SeatBadge from '@/room/SeatBadge.vue'
import { useRoomStore } from '@/room/store'
import { useSidePanel } from '@/room/use-side-panel'
import { useTableActions } from './actions/use-table-actions'
import MiddleBar from './bar/MiddleBar.vue'
import PinnedAsk from './bar/PinnedAsk.vue'
import TableBoard from './board/TableBoard.vue'
import { providePings } from './board/use-pings'
import CardPreview from './CardPreview.vue'
import FirstTimeGuide from './FirstTimeGuide.vue'
import { useKeyboard } from './gestures/use-keyboard'
import { rectStyle } from './layout/rect'
import { useCardsText } from './locales/cards'
import TableLog from './log/TableLog.vue'
import { provideLogLines } from './log/log-lines'
import OpeningPanel from './OpeningPanel.vue'
import OpenSheet from './sheets/OpenSheet.vue'
import { provideBoard } from './state/use-board'
import { provideOverlays } from './state/use-overlays'
import { provideSelection } from './state/use-selection'
import { provideTable, useSeatFollowing } from './state/use-table'
import TableTools from './TableTools.vue'
import { useCardPreloading } from './use-card-preloading'

const { t } = useCardsText()
const store = useRoomStore()
const { table, nearSeat, ownSide } = provideTable()
provideSelection()
const { geometry } = provideBoard()
const { isGuideOpen } = provideOverlays()
providePings()
provideLogLines()
const actions = useTableActions()
useKeyboard(actions)
useSeatFollowing()
useCardPreloading()

const hasPanel = useSidePanel()
const farSeat = computed(() => (table.value.seats.length > 1 ? opponentOf(nearSeat.value) : undefined))
const isOpening = computed(() => {
  const { stage, chooser } = table.value
  return ownSide.value && (stage === 'choosing' ? chooser === nearSeat.value : !ownSide.value.hasSettledHand)
})
const badges = computed(() => {
  const { nearBadge, farBadge } = geometry.value
  const rects = [
    { seat: nearSeat.value, rect: nearBadge },
    { seat: farSeat.value, rect: farBadge },
  ]
  return rects.flatMap(({ seat, rect }) => (seat !== undefined && rect ? [{ seat, rect }] : []))
})

const hasSeenGuide = useStored('cards-guide-seen', z.boolean(), false)
function closeGuide(): void {
  isGuideOpen.value = false
  hasSeenGuide.value = true
}
</script>

<template>
  <div class="flex size-full overflow-clip" :class="{ 'flex-col short:flex-row-reverse': !hasPanel }">
    <div
      v-if="!hasPanel"
      class="flex shrink-0 items-center gap-2 bg-canvas pr-1 pl-3 text-sm short:flex-col short:justify-center short:px-1"
    >
      <div class="flex min-w-0 flex-1 flex-col items-start short:hidden" :class="{ 'text-xs': !store.isSeated }">
        <SeatBadge v-if="farSeat !== undefined" :seat="farSeat" is-compact />
        <SeatBadge v-if="farSeat === undefined || !store.isSeated" :seat="nearSeat" />
      </div>
      <TableTools :actions="actions" :has-log="false" class="short:flex-col-reverse" />
    </div>
    <TableBoard class="min-h-0 min-w-0 flex-1" :has-preview="hasPanel">
      <div
        v-for="{ seat, rect } in badges"
        :key="seat"
        class="pointer-events-none absolute flex items-center"
        :class="{ 'justify-end': geometry.shape === 'wide' && seat !== nearSeat }"
        :style="rectStyle(rect)"
      >
        <SeatBadge :seat="seat" class="rounded-full bg-sunken/80 py-1 pr-3 pl-1 text-sm" />
      </div>
      <div v-if="geometry.spare && !hasPanel" class="absolute flex justify-center" :style="rectStyle(geometry.spare)">
        <CardPreview class="h-full" />
      </div>
      <MiddleBar />
      <OpeningPanel v-if="isOpening" :key="`${nearSeat} ${table.stage}`" />
      <FirstTimeGuide v-else-if="ownSide && table.turn && (isGuideOpen || !hasSeenGuide)" @closed="closeGuide" />
    </TableBoard>
    <aside
      v-if="hasPanel"
      :aria-label="t('panel')"
      class="flex w-[clamp(17rem,23vw,26rem)] shrink-0 flex-col border-l border-line bg-surface"
    >
      <TableTools :actions="actions" has-log class="justify-end px-1" />
      <div class="shrink-0 px-3 pb-2"><CardPreview class="mx-auto max-w-[38dvh]" has-text /></div>
      <TableLog class="flex-1" />
    </aside>
    <OpenSheet />
    <PinnedAsk />
  </div>
</template>
