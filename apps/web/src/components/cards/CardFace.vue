<script setup lang="ts">
import { computed } from 'vue'
import DetailedFace from '@/components/decks/face/DetailedFace.vue'
import type { PicturedCard } from '@/stores/catalog'
import { pictureOf } from './card-picture'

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
