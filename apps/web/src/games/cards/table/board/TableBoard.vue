<script setup lang="ts">
import { computed, useTemplateRef, watchEffect } from 'vue'
import { usePress } from '@/platform/use-press'
import { useDrag } from '../gestures/use-drag'
import { useTaps } from '../gestures/use-taps'
import { knownFace } from '../layout/places'
import type { Area, Sprite } from '../layout/sprites'
import { useCardsText } from '../locales/cards'
import { useBoard } from '../state/use-board'
import { useSelection } from '../state/use-selection'
import DropHint from './DropHint.vue'
import OthersPointer from './OthersPointer.vue'
import QuickButtons from './QuickButtons.vue'
import TableArrows from './TableArrows.vue'
import TableCards from './TableCards.vue'
import TableSpotlight from './TableSpotlight.vue'
import { useReactions } from './use-reactions'
import ZoneArea from './ZoneArea.vue'
import ZoneTallies from './ZoneTallies.vue'

defineProps<{ hasPreview: boolean }>()

const { t } = useCardsText()
const { element, isMeasured, geometry, areas, toViewport } = useBoard()
const { aim, selected, clear } = useSelection()
const { recentKeys, spotlight: justShown } = useReactions()
// A revealed card stays large while it is selected, since its text says where it goes.
const spotlight = computed(() =>
  selected.value[0]?.zone === 'reveal' ? knownFace(selected.value[0].card) : justShown.value,
)
const drag = useDrag()
const { draggedKeys } = drag
const taps = useTaps()
const press = usePress<Sprite | Area>({
  ...drag,
  hold: taps.hold,
  dragStart: (subject, event) => 'key' in subject && drag.dragStart(subject, event),
})

const root = useTemplateRef('root')
watchEffect(() => (element.value = root.value ?? undefined))

function click(sprite: Sprite, event: MouseEvent): void {
  const isByKey = event.detail === 0
  taps.tapCard(sprite, {
    isTouch: !isByKey && press.wasTouch(),
    shouldAdd: isByKey || event.shiftKey || event.ctrlKey || event.metaKey,
  })
}

// Android raises this on a long press too, which here means "enlarge".
function showMenu(subject: Sprite | Area, event: MouseEvent): void {
  if (!press.wasTouch()) taps.openMenu(subject, event.x === 0 && 'key' in subject ? toViewport(subject) : event)
}
</script>

<template>
  <section
    ref="root"
    :aria-label="t('table')"
    class="relative isolate touch-none overflow-clip bg-radial from-felt-light via-felt via-55% to-felt-dark select-none [-webkit-touch-callout:none]"
    :style="{ '--card-width': `${geometry.cardWidth}px` }"
    @contextmenu.prevent
    @click.self="clear"
  >
    <template v-if="isMeasured">
      <ZoneArea
        v-for="area in areas"
        :key="`${area.seat} ${area.zone}`"
        :area="area"
        :is-inviting="draggedKeys.length > 0 && !area.isFar"
        @pressed="press.begin"
        @clicked="taps.tapArea"
        @menu-requested="showMenu"
      />
      <ZoneTallies />
      <TableCards
        :dragged-keys="draggedKeys"
        :recent-keys="recentKeys"
        @pressed="press.begin"
        @clicked="click"
        @double-clicked="press.wasTouch() || taps.doubleClickCard($event)"
        @menu-requested="showMenu"
        @vue:updated="drag.carry"
      />
      <TableArrows />
      <QuickButtons v-if="!aim" @pressed="press.begin" />
      <OthersPointer />
      <DropHint v-if="draggedKeys.length > 0" :drag="drag" />
      <TableSpotlight v-if="spotlight && !hasPreview && !geometry.spare" :face="spotlight" />
      <slot />
    </template>
  </section>
</template>
