<script setup lang="ts">
import { baseNumberOf, type DeckEntry } from '@playuniare/core/decks'
import { shallowRef } from 'vue'
import CardFace from '../faces/CardFace.vue'
import { useCatalogStore } from '../faces/catalog'
import CardViewer from '../library/CardViewer.vue'
import { useDeckText } from './locales/decks'

defineProps<{ entries: readonly DeckEntry[]; isSpare?: boolean }>()
const { t } = useDeckText()
const { nameOf } = useCatalogStore()
const enlarged = shallowRef<DeckEntry>()
</script>

<template>
  <ul class="grid grid-cols-3 gap-x-3 gap-y-4 min-[30rem]:grid-cols-[repeat(auto-fill,minmax(7.25rem,1fr))]">
    <li v-for="entry in entries" :key="entry.imageFileName" class="min-w-0">
      <button
        type="button"
        class="relative block w-full rounded-md shadow-card transition-transform duration-150 hover:-translate-y-1"
        @click="enlarged = entry"
      >
        <span aria-hidden="true"><CardFace :card="entry" /></span>
        <span class="sr-only">
          {{ t(isSpare ? 'deck.viewSpare' : 'deck.view', { name: nameOf(entry.cardNumber), count: entry.count }) }}
        </span>
      </button>
      <p class="mt-1.5 flex items-baseline justify-between gap-1" aria-hidden="true">
        <span class="truncate text-2xs text-ink-faint">{{ baseNumberOf(entry.cardNumber) }}</span>
        <b class="text-sm">{{ t('copies', { count: entry.count }) }}</b>
      </p>
    </li>
    <CardViewer v-if="enlarged" :card="enlarged" :among="entries" @closed="enlarged = undefined" />
  </ul>
</template>
