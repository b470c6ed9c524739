<script setup lang="ts">
import { computed, useId } from 'vue'
import { type Character, figureOf } from './heroes/figures'
import type { PoseName } from './heroes/poses'
import PaintedShapes from './PaintedShapes.vue'
import PaintPots from './PaintPots.vue'

/** It stands on the bottom of a square, and weapons may reach out of that. A portrait is cut to the head. */
const { character, pose = 'standing' } = defineProps<{ character: Character; pose?: PoseName; isPortrait?: boolean }>()
const name = useId()
const figure = computed(() => figureOf(character, pose))
</script>

<template>
  <svg
    :viewBox="isPortrait ? '-38 -118 84 84' : '-95 -134 190 190'"
    aria-hidden="true"
    :data-pose="pose"
    class="pointer-events-none aspect-square shrink-0"
    :class="isPortrait ? 'rounded-full bg-hover' : 'overflow-visible'"
  >
    <PaintPots :name="name" :palette="figure.palette" />
    <PaintedShapes
      v-for="({ shapes, transform }, index) in figure.layers"
      :key="index"
      :name="name"
      :palette="figure.palette"
      :shapes="shapes"
      class="transition-transform duration-120 ease-out"
      :style="{ transform }"
    />
  </svg>
</template>
