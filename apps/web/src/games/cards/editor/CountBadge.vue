<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { countCards, STANDARD_COPY_LIMIT } from '@playuniare/core/decks'
import { computed } from 'vue'
import type { PicturedCard } from '../faces/catalog'
import { copiesOf } from './deck-edits'
import { useDraft } from './use-deck-draft'

/** With a `card`, it warns when the deck has too many of it. */
const { card } = defineProps<{ count: number; card?: PicturedCard }>()
const { lists } = useDraft()
const isOver = computed(() => card && countCards(copiesOf(lists.value, card)) > STANDARD_COPY_LIMIT)
</script>

<template>
  <b
    :key="count"
    class="pointer-events-none absolute top-1 right-1 flex h-7 min-w-7 animate-pop-in items-center justify-center gap-1 rounded-full px-1.5 text-sm text-on-accent shadow-card ring-2 ring-sunken"
    aria-hidden="true"
    :class="isOver ? 'bg-warning' : 'bg-ink'"
  >
    <TriangleAlert v-if="isOver" class="size-3.5" aria-hidden="true" />{{ count }}
  </b>
</template>
