<script setup lang="ts">
import { type BuiltDeck, dealtEntriesOf, type Deck, type DeckEntry } from '@playuniare/core/decks'
import { computed } from 'vue'
import CardFace from '../faces/CardFace.vue'
import { useCatalogStore } from '../faces/catalog'

const { deck } = defineProps<{ deck: Deck & Partial<BuiltDeck> }>()
const catalog = useCatalogStore()
const PLACES = ['left-1/5 z-10', 'left-0 top-[6%] -rotate-9', 'right-0 top-[6%] rotate-9']

/** The cover card, then the strongest: those are the ones that a deck is known by. */
const stars = computed(() => {
  const bpOf = ({ cardNumber }: DeckEntry): number => catalog.infoOf(cardNumber)?.bp ?? 0
  const cover = dealtEntriesOf(deck).filter(({ imageFileName }) => imageFileName === deck.coverImageFileName)
  const strongest = deck.cards.toSorted((one, other) => bpOf(other) - bpOf(one))
  return [...new Set([...cover, ...strongest])].slice(0, PLACES.length)
})
</script>

<template>
  <div class="relative isolate aspect-100/90 shrink-0" aria-hidden="true">
    <div
      v-for="(card, index) in stars"
      :key="card.imageFileName"
      class="absolute w-3/5 rounded-sm shadow-card"
      :class="PLACES[index]"
    >
      <CardFace :card="card" />
    </div>
  </div>
</template>
