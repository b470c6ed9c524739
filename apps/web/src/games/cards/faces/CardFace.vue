<script setup lang="ts">
import { computed } from 'vue'
import { pictureOf } from './card-picture'
import type { PicturedCard } from './catalog'
import DetailedFace from './DetailedFace.vue'

const { card, isDetailed } = defineProps<{ card: PicturedCard; isDetailed?: boolean }>()
const picture = computed(() => pictureOf(card).value)
</script>

<template>
  <div v-if="isDetailed && picture.isDrawn" class="@container relative card-shape" :data-card-number="card.cardNumber">
    <DetailedFace :card-number="card.cardNumber" />
  </div>
  <div
    v-else
    role="img"
    :aria-label="picture.name"
    class="card-shape"
    :class="picture.background"
    :data-card-number="card.cardNumber"
  />
</template>
