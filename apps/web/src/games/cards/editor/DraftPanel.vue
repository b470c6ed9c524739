<script setup lang="ts">
import { Layers } from '@lucide/vue'
import { countCards, type DeckEntry, type Problem, STANDARD_DECK_SIZE } from '@playuniare/core/decks'
import { computed } from 'vue'
import UiNotice from '@/components/UiNotice.vue'
import DeckCharts from '../decks/DeckCharts.vue'
import { useDeckToolsText } from '../decks/locales/deck-tools'
import { useDeckText } from '../decks/locales/decks'
import ProblemList from '../decks/ProblemList.vue'
import DraftCards from './DraftCards.vue'
import DraftSize from './DraftSize.vue'
import { useEditorText } from './locales/editor'
import { useDraft } from './use-deck-draft'

defineProps<{ warnings: Problem[] }>()
defineEmits<{ enlarged: [entry: DeckEntry, among: DeckEntry[]] }>()
const { t } = useEditorText()
const deckText = useDeckText()
const toolsText = useDeckToolsText()
const { lists, deck } = useDraft()
const parts = computed(() =>
  [
    { pile: 'deck' as const, title: undefined, entries: lists.value.cards },
    { pile: 'deck' as const, title: deckText.t('deck.actionPoints'), entries: lists.value.actionPointCards },
    { pile: 'spare' as const, title: toolsText.t('spareCards'), entries: lists.value.spareCards },
  ].filter(({ entries }) => entries.length > 0),
)
const everyEntry = computed(() => parts.value.flatMap(({ entries }) => entries))
const filled = computed(() => Math.min(1, countCards(deck.value.cards) / STANDARD_DECK_SIZE))
</script>

<template>
  <section class="flex min-h-0 flex-col bg-surface" :aria-label="deckText.t('deck.title')">
    <h2 class="flex items-center justify-between px-3 py-3 font-bold short:py-1.5">
      {{ deckText.t('deck.main') }}<DraftSize :warnings="warnings" aria-live="polite" />
    </h2>
    <div class="h-0.5 shrink-0 bg-line">
      <div
        class="h-full origin-left bg-seat-0 transition-transform duration-200"
        :style="{ transform: `scaleX(${filled})` }"
      />
    </div>
    <div class="grid flex-1 grid-cols-1 content-start gap-4 overflow-y-auto overscroll-contain p-3">
      <UiNotice
        v-if="parts.length === 0"
        :icon="Layers"
        :title="t('empty')"
        :hint="t('emptyHint')"
        class="short:py-0"
      />
      <div v-for="{ pile, title, entries } in parts" :key="title ?? pile">
        <h3 v-if="title" class="mb-2 text-sm font-bold">
          {{ title }}
          <span class="ml-1 font-medium text-ink-muted">{{
            deckText.t('cardCount', { count: countCards(entries) })
          }}</span>
        </h3>
        <DraftCards :entries="entries" :pile="pile" @enlarged="$emit('enlarged', $event, everyEntry)" />
      </div>
      <!-- Below the cards, so that a warning that comes or goes moves no button. -->
      <ProblemList :warnings="warnings" />
      <DeckCharts :cards="deck.cards" />
    </div>
  </section>
</template>
