<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import { type Locale, locale } from '@/platform/locales/i18n'
import DeckPicker from './DeckPicker.vue'
import ProblemList from './ProblemList.vue'
import { useDecksStore } from './store'

interface Entry {
  deckId: string
  language: Locale
}

/** Picks the deck of a tournament entry, starting from the one that was played last. */
const emit = defineEmits<{ 'entry-picked': [entry: Entry] }>()
const decks = useDecksStore()
const pickedId = ref<string>()
const deckId = computed(() => pickedId.value ?? decks.lastDeckId)
watchEffect(() => emit('entry-picked', { deckId: deckId.value, language: locale.value }))
</script>

<template>
  <DeckPicker :selected-deck-id="deckId" @deck-picked="pickedId = $event">
    <ProblemList :warnings="decks.warningsOf(deckId)" />
  </DeckPicker>
</template>
