<script setup lang="ts">
import type { Position } from '@vueuse/core'
import { onMounted, useTemplateRef } from 'vue'

/** Carries its slot once across the screen, fading as it lands. */
const { from, to, keyframes, timing } = defineProps<{
  from: Position
  to: Position
  keyframes: PropertyIndexedKeyframes
  timing: EffectTiming
}>()
const emit = defineEmits<{ landed: [] }>()
const carrier = useTemplateRef('carrier')
const centeredOn = ({ x, y }: Position): string => `calc(${x}px - 50%) calc(${y}px - 50%)`

onMounted(() => {
  const translate = [from, to].map(centeredOn)
  carrier.value
    ?.animate({ translate, ...keyframes }, { ...timing, fill: 'both' })
    .addEventListener('finish', () => emit('landed'))
})
</script>

<template>
  <Teleport to="body">
    <div ref="carrier" aria-hidden="true" class="pointer-events-none fixed top-0 left-0 z-30" data-flight><slot /></div>
  </Teleport>
</template>
