<script setup lang="ts">
import { SliderRange, SliderRoot, SliderThumb, SliderTrack } from 'reka-ui'

const { min = 0, step = 1 } = defineProps<{ label: string; min?: number; max: number; step?: number }>()
const value = defineModel<number>({ required: true })
</script>

<template>
  <SliderRoot
    :model-value="[value]"
    :min="min"
    :max="max"
    :step="step"
    class="relative flex h-11 w-full cursor-pointer touch-none items-center select-none"
    @update:model-value="value = $event?.[0] ?? min"
  >
    <SliderTrack class="relative h-1.5 grow rounded-full bg-line-strong">
      <SliderRange class="absolute h-full rounded-full bg-accent" />
      <slot />
    </SliderTrack>
    <SliderThumb :aria-label="label" class="block size-5 rounded-full bg-ink shadow-card" />
  </SliderRoot>
</template>
