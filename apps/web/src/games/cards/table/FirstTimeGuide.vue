<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { type Rect, rectStyle } from './layout/rect'
import { useCardHelpText } from './locales/card-help'
import { useBoard } from './state/use-board'
import { useTable } from './state/use-table'

const emit = defineEmits<{ closed: [] }>()
const { t } = useCardHelpText()
const { geometry } = useBoard()
const { table, nearSeat } = useTable()
const isTouch = useMediaQuery('(pointer: coarse)')
const order = ref(0)

const steps = computed((): { text: string; rect: Rect }[] => {
  const { near, bar } = geometry.value
  const by = isTouch.value ? 'touch' : 'mouse'
  return [
    { text: t('guide.turn'), rect: bar },
    { text: t(`guide.${by}.hand`), rect: near.hand },
    { text: t(`guide.${by}.deck`), rect: near.deck },
    { text: t('guide.attack'), rect: near.frontLine },
  ]
})
const step = computed(() => steps.value[order.value])
const isLast = computed(() => order.value === steps.value.length - 1)
/** Beside the bar, and where there is room, off the lines of whoever is playing. */
const position = computed(() => {
  const { bar } = geometry.value
  return bar.y > 130 && table.value.turn?.seat === nearSeat.value
    ? { top: `${bar.y - 8}px`, translate: '-50% -100%' }
    : { top: `${bar.y + bar.height + 8}px`, translate: '-50%' }
})
</script>

<template>
  <div
    v-if="step"
    :key="order"
    class="pointer-events-none absolute z-295 animate-fade-in rounded-2xl shadow-glow"
    :style="rectStyle(step.rect)"
  />
  <aside
    :aria-label="t('guide.title')"
    class="floating absolute left-1/2 z-295 w-[min(26rem,94%)] p-3 pl-4"
    :style="position"
  >
    <p class="text-sm" aria-live="polite">{{ step?.text }}</p>
    <div class="mt-2 flex items-center gap-2">
      <span class="eyebrow flex-1">{{ t('guide.progress', { step: order + 1, total: steps.length }) }}</span>
      <UiButton v-if="!isLast" size="sm" variant="ghost" @click="emit('closed')">{{ t('guide.skip') }}</UiButton>
      <UiButton size="sm" variant="primary" @click="isLast ? emit('closed') : order++">{{
        t(isLast ? 'guide.done' : 'guide.next')
      }}</UiButton>
    </div>
  </aside>
</template>
