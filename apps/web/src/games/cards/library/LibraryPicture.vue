<script setup lang="ts">
import { computed } from 'vue'
import CardFace from '../faces/CardFace.vue'
import { type PicturedCard, useCatalogStore } from '../faces/catalog'

// Dozens appear at every key and scroll, and a drawn face is slow to paint, so none stands in for a picture on its way.
const { card, hasPicture } = defineProps<{ card: PicturedCard; hasPicture: boolean }>()
const catalog = useCatalogStore()
const url = computed(() => hasPicture && catalog.thumbnailUrlOf(card))
</script>

<template>
  <img
    v-if="url"
    :key="url"
    :src="url"
    alt=""
    decoding="async"
    class="pointer-events-none card-shape bg-raised object-cover"
    @error="catalog.reportMissing(url)"
  />
  <CardFace v-else :card="card" aria-hidden="true" />
</template>
