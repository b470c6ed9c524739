<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useIsScreenSmall } from '@/platform/screen'
import GameIcon from '../GameIcon.vue'
import InfoTip from '../InfoTip.vue'
import type { Mark } from './marks'

/** As many marks as fit, and a count of the rest. The unit's details list them all. */
const { marks } = defineProps<{ marks: Mark[] }>()
const { width, height } = useElementSize(useTemplateRef('row'))
const isSmall = useIsScreenSmall()
const cell = computed(() => (isSmall.value ? { width: 29, height: 18 } : { width: 42, height: 26 }))
const shown = computed(() => {
  const room = Math.floor(width.value / cell.value.width) * Math.max(1, Math.floor(height.value / cell.value.height))
  return marks.length > room ? marks.slice(0, Math.max(0, room - 1)) : marks
})
</script>

<template>
  <div
    ref="row"
    data-statuses
    class="flex flex-wrap content-start justify-center font-bold *:h-(--height) *:min-w-(--width)"
    :class="isSmall ? 'text-2xs' : 'text-sm'"
    :style="{ '--width': `${cell.width}px`, '--height': `${cell.height}px` }"
  >
    <InfoTip
      v-for="({ icon, title, lines, text, look }, index) in shown"
      :key="index"
      :title="title"
      :lines="lines"
      class="flex items-center justify-center pointer-fine:z-10"
    >
      <GameIcon :name="icon" class="size-[1.4em]" :class="look" />{{ text }}
    </InfoTip>
    <span v-if="shown.length < marks.length" class="grid place-items-center rounded-full bg-sunken/80">{{
      `+${marks.length - shown.length}`
    }}</span>
  </div>
</template>
