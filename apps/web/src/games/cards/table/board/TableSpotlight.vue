<script setup lang="ts">
import type { Face } from '@playuniare/core/cards'
import { computed } from 'vue'
import CardFace from '../../faces/CardFace.vue'
import CardText from '../../faces/CardText.vue'
import { spotlightRect } from '../layout/geometry'
import { useBoard } from '../state/use-board'

/** A card shown large over the opponent's half, where there is no preview beside the table. */
defineProps<{ face: Face }>()
const { geometry } = useBoard()
const card = computed(() => spotlightRect(geometry.value))
</script>

<template>
  <div
    data-spotlight
    class="pointer-events-none absolute z-290 flex animate-pop-in items-start gap-1.5"
    :class="{ 'justify-center': geometry.shape !== 'flat' }"
    :style="{ left: `${geometry.bar.x}px`, top: `${card.y}px`, width: `${geometry.bar.width}px` }"
    aria-hidden="true"
  >
    <div class="shrink-0 shadow-lifted" :style="{ width: `${card.width}px` }">
      <CardFace :card="face" is-detailed />
    </div>
    <CardText
      :card="face"
      inert
      class="max-w-md min-w-0 flex-1 shadow-lifted"
      :style="{ maxHeight: `${geometry.bar.y - 2 * card.y}px` }"
    />
  </div>
</template>
