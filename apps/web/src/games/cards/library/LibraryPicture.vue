<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import CardFace from '../faces/CardFace.vue'
import { type PicturedCard, useCatalogStore } from '../faces/catalog'

/** A card that is typed or scrolled past sooner than this costs no request. */
const SETTLE_MS = 100

// Dozens appear at every key and scroll, and a drawn face is slow to paint, so none stands in for a picture on its way.
const { card, hasPicture } = defineProps<{ card: PicturedCard; hasPicture: boolean }>()
const catalog = useCatalogStore()
const url = computed(() => (hasPicture ? catalog.thumbnailUrlOf(card) : undefined))
// A search hands a tile another card. Its element stays, and is only hidden until the new picture is in it.
const askedUrl = shallowRef<string>()
const arrivedUrl = shallowRef<string>()

function ask(): void {
  if (askedUrl.value === url.value) return
  askedUrl.value = url.value
  arrivedUrl.value = undefined
}

watch(
  url,
  (_url, _lastUrl, onCleanup) => {
    const timer = setTimeout(ask, SETTLE_MS)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
// A browser goes on fetching a picture that has left the page, and those in sight would wait behind it.
watch(useTemplateRef('picture'), (picture, _, onCleanup) => onCleanup(() => picture?.removeAttribute('src')))
</script>

<template>
  <span v-if="url" class="pointer-events-none block card-shape bg-raised contain-size">
    <img
      v-if="askedUrl"
      ref="picture"
      :src="askedUrl"
      alt=""
      decoding="async"
      class="card-shape object-cover"
      :class="{ invisible: arrivedUrl !== url }"
      @load="arrivedUrl = askedUrl"
      @error="catalog.reportMissing(askedUrl)"
    />
  </span>
  <CardFace v-else :card="card" aria-hidden="true" />
</template>
