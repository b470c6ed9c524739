<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { chunk } from 'es-toolkit'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useLibraryText } from './locales/library'
import type { ShelvedCard } from './store'
import type { Section } from './use-browsing'

// In pixels. Every height is known beforehand, so no row is measured and the scroll bar is exact.
const GAP = 8
const HEADING_HEIGHT = 36
const CAPTION_HEIGHT = 48
const CARD_RATIO = 88 / 63
const LEAST_WIDTH = { small: 100, large: 156 }

/** Only the rows in sight are in the page. */
const { sections } = defineProps<{ sections: Section[] }>()
defineSlots<{ default(tile: { card: ShelvedCard }): unknown }>()
const { t } = useLibraryText()
const scroller = useTemplateRef('scroller')
const { width, height } = useElementSize(scroller)
/** Scrolling and the Tab key need a row beyond those in sight. A search would only redraw it at every key. */
const isInUse = ref(false)

const columnCount = computed(() => {
  const leastWidth = width.value < 600 || height.value < 400 ? LEAST_WIDTH.small : LEAST_WIDTH.large
  return Math.max(1, Math.floor((width.value + GAP) / (leastWidth + GAP)))
})
const rows = computed(() =>
  sections.flatMap((section) =>
    chunk(section.cards, columnCount.value).map((cards, index) => ({ cards, opens: index === 0 && section })),
  ),
)
const virtualizer = useVirtualizer(
  computed(() => {
    const listed = rows.value
    const cardHeight = ((width.value + GAP) / columnCount.value - GAP) * CARD_RATIO
    return {
      count: width.value > 0 ? listed.length : 0,
      getScrollElement: () => scroller.value,
      estimateSize: (index: number) => cardHeight + CAPTION_HEIGHT + (listed[index]?.opens ? HEADING_HEIGHT : 0),
      // A new function makes the virtualizer ask for the sizes again.
      getItemKey: (index: number) => index,
      overscan: isInUse.value ? 1 : 0,
    }
  }),
)
const rowsInSight = computed(() =>
  virtualizer.value.getVirtualItems().map(({ index, start }) => ({ index, start, ...rows.value[index] })),
)

watch(
  () => sections,
  () => {
    isInUse.value = false
    // Scrolling makes the browser lay the page out at once, even if it is at the top already.
    if (virtualizer.value.scrollOffset) scroller.value?.scrollTo({ top: 0 })
  },
)
</script>

<template>
  <div
    ref="scroller"
    data-library
    class="overflow-y-scroll overscroll-contain px-3 contain-strict sm:px-4"
    @scroll.passive="isInUse = true"
    @focusin="isInUse = true"
  >
    <div class="relative" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start, cards, opens } in rowsInSight"
        :key="index"
        class="absolute inset-x-0 grid gap-x-2"
        :style="{ top: `${start}px`, gridTemplateColumns: `repeat(${columnCount}, minmax(0, 1fr))` }"
      >
        <h2 v-if="opens" class="col-span-full flex h-9 items-center gap-2 text-sm font-bold">
          {{ opens.heading }}
          <span class="font-medium text-ink-muted">{{ t('count', { count: opens.cards.length }) }}</span>
        </h2>
        <template v-for="(card, column) in cards" :key="column"><slot :card="card" /></template>
      </div>
    </div>
  </div>
</template>
