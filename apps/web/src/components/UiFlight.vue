<script setup lang="ts">
import type { Position } from '@vueuse/core'
import { onMounted, useTemplateRef } from 'vue'

/** Carries its slot once across the screen, fading as it lands. */
const {
  from,
  to,
  keyframes,
  timing,
  hover = 0,
} = defineProps<{
  from: Position
  to: Position
  keyframes: PropertyIndexedKeyframes
  timing: EffectTiming
  /** The share of its time that it stays where it began. */
  hover?: number
}>()
const emit = defineEmits<{ landed: [] }>()
const carrier = useTemplateRef('carrier')
const centeredOn = ({ x, y }: Position): string => `calc(${x}px - 50%) calc(${y}px - 50%)`

onMounted(() => {
  const options = { ...timing, fill: 'both' } as const
  carrier.value?.animate({ translate: [from, from, to].map(centeredOn), offset: [0, hover, 1] }, options)
  carrier.value?.animate(keyframes, options).addEventListener('finish', () => emit('landed'))
})
</script>

<template>
  <Teleport to="body">
    <div ref="carrier" aria-hidden="true" class="pointer-events-none fixed top-0 left-0 z-30" data-flight><slot /></div>
  </Teleport>
</template>
