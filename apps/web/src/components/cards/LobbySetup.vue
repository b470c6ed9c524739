<script setup lang="ts">
import { isTable, optionsSchema, type TableOptions } from '@playuniare/core/cards'
import { countCards, sampleDeckIds } from '@playuniare/core/decks'
import { computed } from 'vue'
import DeckPicker from '@/components/decks/DeckPicker.vue'
import UiSegmented from '@/components/ui/UiSegmented.vue'
import { useCardsText } from '@/locales/cards'
import { useRoomOptions } from '@/room/use-room-options'
import { useDecksStore } from '@/stores/decks'
import { useRoomStore } from '@/stores/room'

const { t } = useCardsText()
const store = useRoomStore()
const decks = useDecksStore()

const TIMER_MINUTES = [1, 2, 3, 5]
const table = computed(() => (isTable(store.view) ? store.view : undefined))
const deck = computed(() => (store.seat === null ? undefined : table.value?.seats[store.seat]?.deck))
/** The room holds a copy of the deck and not its id, so the picker's mark is found by the cards. */
const selectedDeckId = computed(() => {
  const candidates = [decks.lastDeckId, ...decks.saved.map(({ deckId }) => deckId), ...sampleDeckIds]
  return candidates.find(
    (deckId) => deck.value && JSON.stringify(decks.peek(deckId)?.cards) === JSON.stringify(deck.value.cards),
  )
})
const { options, canChange: isHost, change } = useRoomOptions<TableOptions>(optionsSchema)

const firstPlayerChoices = computed((): { value: TableOptions['firstPlayer']; label: string }[] => {
  const isAlone = table.value?.seats.length === 1
  const hasLoser = typeof table.value?.chooser === 'number'
  return [
    { value: 'toss', label: t(hasLoser ? 'lobby.loserChooses' : 'lobby.toss') },
    ...(isAlone || (hasLoser && options.value.firstPlayer !== 'toss-choice')
      ? []
      : [{ value: 'toss-choice' as const, label: t('lobby.tossChoice') }]),
    { value: 0, label: isAlone ? t('opening.goFirst') : store.nameOf(0) },
    { value: 1, label: isAlone ? t('opening.goSecond') : store.nameOf(1) },
  ]
})
const timerChoices = computed(() => [
  { value: null, label: t('lobby.noTimer') },
  ...TIMER_MINUTES.map((count) => ({ value: count * 60, label: t('lobby.minutes', { count }) })),
])
</script>

<template>
  <div class="flex flex-col gap-6">
    <section v-if="store.isSeated">
      <h2 class="mb-3 flex items-baseline justify-between gap-3">
        <span class="eyebrow shrink-0">{{ t('lobby.deck') }}</span>
        <span v-if="deck && !selectedDeckId" class="truncate text-sm text-ink-muted">{{
          t('lobby.chosen', { name: deck.name, count: countCards(deck.cards) })
        }}</span>
      </h2>
      <DeckPicker
        :selected-deck-id="selectedDeckId"
        @select="(deckId) => store.send({ type: 'deck-selected', deckId })"
      />
    </section>
    <section class="flex flex-col gap-2">
      <h2 class="eyebrow">{{ t('lobby.firstPlayer') }}</h2>
      <UiSegmented
        :model-value="options.firstPlayer"
        :label="t('lobby.firstPlayer')"
        :options="firstPlayerChoices"
        :disabled="!isHost"
        @update:model-value="change({ firstPlayer: $event })"
      />
      <h2 class="eyebrow mt-2">{{ t('lobby.timer') }}</h2>
      <UiSegmented
        :model-value="options.turnSeconds"
        :label="t('lobby.timer')"
        :options="timerChoices"
        :disabled="!isHost"
        @update:model-value="change({ turnSeconds: $event })"
      />
      <p v-if="!isHost" class="text-xs text-ink-muted">{{ t('lobby.hostDecides') }}</p>
    </section>
  </div>
</template>
