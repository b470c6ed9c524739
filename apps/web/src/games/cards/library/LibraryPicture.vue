<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import CardFace from '../faces/CardFace.vue'
import { type PicturedCard, useCatalogStore } from '../faces/catalog'

/** A card that is typed or scrolled past sooner than this costs no request. */
const SETTLE_MS = 100

// Dozens appear at every key and scroll, and a drawn face is slow to paint, so none stands in for a picture on its way.
const { card, hasPicture } = defineProps<{ card: PicturedCard; hasPicture: boolean }>()
const catalog = useCatalogStore()
const url = computed(() => hasPicture && catalog.thumbnailUrlOf(card))
const { isPending: isPassing, start } = useTimeoutFn(() => undefined, SETTLE_MS)
watch(url, () => start())

// A browser goes on fetching a picture that has left the page, and those in sight would wait behind it.
watch(useTemplateRef('picture'), (picture, _, onCleanup) => onCleanup(() => picture?.removeAttribute('src')))
</script>

<template>
  <span v-if="url" class="pointer-events-none relative block card-shape overflow-hidden bg-raised">
    <img
      v-if="!isPassing"
      ref="picture"
      :src="url"
      alt=""
      decoding="async"
      class="absolute inset-0 size-full object-cover"
      @error="catalog.reportMissing(url)"
    />
  </span>
  <CardFace v-else :card="card" aria-hidden="true" />
</template>
