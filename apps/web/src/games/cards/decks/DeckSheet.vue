<script setup lang="ts">
import { ACTION_POINT_CARD_COUNT, type BuiltDeck, countCards } from '@playuniare/core/decks'
import { computed } from 'vue'
import DeckCharts from './DeckCharts.vue'
import DeckGrid from './DeckGrid.vue'
import DeckOdds from './DeckOdds.vue'
import { useDeckToolsText } from './locales/deck-tools'
import { useDeckText } from './locales/decks'

/** A deck's cards and figures. The default slot stands above the cards, and `aside` beside them. */
const { deck } = defineProps<{ deck: BuiltDeck }>()
const { t } = useDeckText()
const parts = computed(() => [
  { title: t('deck.main'), entries: deck.cards },
  { title: t('deck.actionPoints'), entries: deck.actionPointCards },
  { title: useDeckToolsText().t('spareCards'), entries: deck.spareCards, isSpare: true },
])
</script>

<template>
  <div class="grid grid-cols-1 items-start gap-x-8 gap-y-5 lg:grid-cols-[minmax(0,1fr)_20rem] lg:grid-rows-[auto_1fr]">
    <div class="lg:col-start-2"><slot name="aside" /></div>
    <div class="grid grid-cols-1 gap-5 lg:col-start-1 lg:row-span-2 lg:row-start-1">
      <slot />
      <template v-for="{ title, entries, isSpare } in parts" :key="title">
        <section v-if="entries.length > 0">
          <h2 class="mb-3 font-bold">
            {{ title }}
            <span class="ml-1 font-medium text-ink-muted">{{ t('cardCount', { count: countCards(entries) }) }}</span>
          </h2>
          <DeckGrid :entries="entries" :is-spare="isSpare" />
        </section>
      </template>
      <p v-if="countCards(deck.actionPointCards) < ACTION_POINT_CARD_COUNT" class="text-sm text-ink-muted">
        {{ t('deck.supplied') }}
      </p>
    </div>
    <div class="grid items-start gap-5 sm:max-lg:grid-cols-2">
      <DeckCharts :cards="deck.cards" />
      <DeckOdds v-if="deck.cards.length > 0" :cards="deck.cards" />
    </div>
  </div>
</template>
