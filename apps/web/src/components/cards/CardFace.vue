<script setup lang="ts">
import { computed } from 'vue'
import DetailedFace from '@/components/decks/face/DetailedFace.vue'
import { facePictureOf } from '@/components/decks/face/face-pictures'
import { type PicturedCard, useCatalogStore } from '@/stores/catalog'

const { card, isDetailed } = defineProps<{ card: PicturedCard; isDetailed?: boolean }>()
const catalog = useCatalogStore()
const url = computed(() => catalog.imageUrlOf(card))
const isLoaded = computed(() => url.value !== undefined && catalog.isImageLoaded(url.value))
const picture = computed(() =>
  isLoaded.value || isDetailed ? undefined : facePictureOf(card.cardNumber, catalog.infoOf(card.cardNumber)).value,
)

function settle({ target }: Event, state: 'loaded' | 'missing'): void {
  const source = target instanceof Element && target.getAttribute('src')
  if (source) catalog.settleImage(source, state)
}
</script>

<template>
  <div
    :class="isDetailed ? 'card-shape @container' : 'card-shape'"
    :style="{ backgroundImage: picture }"
    :role="picture && 'img'"
    :aria-label="picture && catalog.nameOf(card.cardNumber)"
    :data-card-number="card.cardNumber"
  >
    <!-- The drawn face stays until an image has really arrived, so a slow or missing one never shows a gap. -->
    <DetailedFace v-if="isDetailed && !isLoaded" :card-number="card.cardNumber" />
    <img
      v-if="url"
      :src="url"
      :alt="isLoaded ? catalog.nameOf(card.cardNumber) : ''"
      draggable="false"
      class="pointer-events-none absolute inset-0 size-full rounded-[inherit] bg-sunken object-cover"
      :class="{ invisible: !isLoaded }"
      @load="settle($event, 'loaded')"
      @error="settle($event, 'missing')"
    />
  </div>
</template>
