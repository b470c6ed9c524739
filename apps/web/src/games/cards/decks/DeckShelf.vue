<script setup lang="ts">
import { countCards } from '@playuniare/core/decks'
import { RouterLink } from 'vue-router'
import DeckCover from './DeckCover.vue'
import DeckMenu from './DeckMenu.vue'
import { useDeckText } from './locales/decks'
import { useDecksStore } from './store'
import type { ListedDeck } from './use-deck-list'

defineProps<{ listed: ListedDeck[] }>()
const { t } = useDeckText()
const decks = useDecksStore()
</script>

<template>
  <ul class="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
    <li
      v-for="{ deckId, deck } in listed"
      :key="deckId"
      class="panel relative flex items-center gap-4 py-4 pr-1 pl-5 hover:bg-raised"
    >
      <DeckCover :deck="deck" class="w-28" />
      <div class="min-w-0 flex-1">
        <RouterLink
          :to="`/d/${deckId}`"
          class="line-clamp-2 font-bold wrap-anywhere after:absolute after:inset-0 after:rounded-panel"
        >
          {{ deck.name }}
        </RouterLink>
        <p class="mt-1 flex flex-wrap items-center gap-2 text-sm text-ink-muted">
          {{ t('cardCount', { count: countCards(deck.cards) }) }}
          <span v-if="deckId === decks.lastDeckId" class="rounded-full border border-line-strong px-2 text-xs text-ink">
            {{ t('library.lastUsed') }}
          </span>
        </p>
      </div>
      <DeckMenu :deck-id="deckId" :deck="deck" />
    </li>
  </ul>
</template>
