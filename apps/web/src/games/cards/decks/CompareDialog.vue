<script setup lang="ts">
import { cardsOnlyIn, countCards, type Deck } from '@playuniare/core/decks'
import { minBy } from 'es-toolkit'
import { computed, ref } from 'vue'
import UiDialog from '@/components/UiDialog.vue'
import UiSelect from '@/components/UiSelect.vue'
import DeckGrid from './DeckGrid.vue'
import { useDeckToolsText } from './locales/deck-tools'
import { useDeckText } from './locales/decks'
import { useDeckList } from './use-deck-list'

/** A deck that `isEdited` can also be compared with its own last save. */
const { deck, deckId, isEdited } = defineProps<{ deck: Deck; deckId: string; isEdited?: boolean }>()
defineEmits<{ closed: [] }>()
const { t } = useDeckToolsText()
const deckText = useDeckText()
const { mine, samples } = useDeckList()
const others = computed(() =>
  [...mine.value, ...samples.value]
    .filter((listed) => isEdited || listed.deckId !== deckId)
    .map(({ deckId: value, deck: { name, cards } }) => ({
      value,
      label: value === deckId ? t('compare.saved', { name }) : name,
      cards,
    })),
)
const likest = minBy(others.value, ({ cards }) => countCards(cardsOnlyIn(deck.cards, cards)))
const otherId = ref((others.value.find(({ value }) => value === deckId) ?? likest)?.value ?? '')
const sides = computed(() => {
  const { label = '', cards = [] } = others.value.find(({ value }) => value === otherId.value) ?? {}
  return [
    { name: deck.name || t('newDeck'), entries: cardsOnlyIn(deck.cards, cards) },
    { name: label, entries: cardsOnlyIn(cards, deck.cards) },
  ] as const
})
const isSame = computed(() => sides.value.every(({ entries }) => entries.length === 0))
</script>

<template>
  <UiDialog open size="lg" :title="t('compare.title')" @update:open="$emit('closed')">
    <UiSelect v-model="otherId" :label="t('compare.other')" :options="others" />
    <p role="status" class="mt-2 text-sm text-ink-muted">
      {{
        isSame
          ? t('compare.same')
          : t('compare.common', { count: countCards(deck.cards) - countCards(sides[0].entries) })
      }}
    </p>
    <div v-if="!isSame" class="mt-4 grid grid-cols-1 gap-3 sm:grid-cols-2">
      <section
        v-for="({ name, entries }, index) in sides"
        :key="index"
        class="rounded-card bg-sunken p-3"
        :aria-label="t('compare.onlyIn', { name })"
      >
        <h3 class="mb-3 flex justify-between gap-3 text-sm font-bold">
          <span class="min-w-0 wrap-anywhere">{{ t('compare.onlyIn', { name }) }}</span>
          <span class="shrink-0 font-medium text-ink-muted">{{
            deckText.t('cardCount', { count: countCards(entries) })
          }}</span>
        </h3>
        <DeckGrid v-if="entries.length > 0" :entries="entries" class="grid-cols-3!" />
        <p v-else class="text-sm text-ink-muted">{{ t('compare.nothing') }}</p>
      </section>
    </div>
  </UiDialog>
</template>
