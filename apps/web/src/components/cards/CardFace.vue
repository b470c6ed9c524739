<script setup lang="ts">
import { computed } from 'vue'
import DrawnFace from '@/components/decks/face/DrawnFace.vue'
import { type PicturedCard, useCatalogStore } from '@/stores/catalog'

const { card } = defineProps<{ card: PicturedCard; isDetailed?: boolean; isThumbnail?: boolean }>()
const catalog = useCatalogStore()
const url = computed(() => catalog.imageUrlOf(card))
const isLoaded = computed(() => url.value !== undefined && catalog.isImageLoaded(url.value))

function settle({ target }: Event, state: 'loaded' | 'missing'): void {
  const source = target instanceof Element && target.getAttribute('src')
  if (source) catalog.settleImage(source, state)
}
</script>

<template>
  <!-- The drawn face stays until an image has really arrived, so a slow or missing one never shows a gap. -->
  <div
    class="@container relative aspect-63/88 w-full select-none [-webkit-touch-callout:none]"
    :data-card-number="card.cardNumber"
  >
    <DrawnFace v-if="!isLoaded" :card-number="card.cardNumber" :is-detailed="isDetailed" :is-thumbnail="isThumbnail" />
    <img
      v-if="url"
      :key="url"
      :src="url"
      :alt="isLoaded ? catalog.nameOf(card.cardNumber) : ''"
      draggable="false"
      class="pointer-events-none absolute inset-0 size-full rounded-[5cqw] bg-sunken object-cover"
      :class="{ invisible: !isLoaded }"
      @load="settle($event, 'loaded')"
      @error="settle($event, 'missing')"
    />
  </div>
</template>
