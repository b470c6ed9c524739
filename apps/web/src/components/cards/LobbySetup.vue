<script setup lang="ts">
import { isTable, optionsSchema, type TableOptions } from '@playuniare/core/cards'
import { countCards, sampleDeckIds } from '@playuniare/core/decks'
import { computed } from 'vue'
import DeckPicker from '@/components/decks/DeckPicker.vue'
import OptionChoice from '@/components/room/OptionChoice.vue'
import TimerChoice from '@/components/room/TimerChoice.vue'
import { useCardsText } from '@/locales/cards'
import { useRoomOptions } from '@/room/use-room-options'
import { useDecksStore } from '@/stores/decks'
import { useRoomStore } from '@/stores/room'

const { t } = useCardsText()
const store = useRoomStore()
const decks = useDecksStore()

const table = computed(() => (isTable(store.view) ? store.view : undefined))
const deck = computed(() => (store.seat === null ? undefined : table.value?.seats[store.seat]?.deck))
/** The room holds a copy of the deck and not its id, so the picker's mark is found by the cards. */
const selectedDeckId = computed(() => {
  const candidates = [decks.lastDeckId, ...decks.saved.map(({ deckId }) => deckId), ...sampleDeckIds]
  return candidates.find(
    (deckId) => deck.value && JSON.stringify(decks.peek(deckId)?.cards) === JSON.stringify(deck.value.cards),
  )
})
const { options, canChange, change } = useRoomOptions<TableOptions>(optionsSchema)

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
</script>

<template>
  <div class="flex flex-col gap-4">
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
    <OptionChoice
      :model-value="options.firstPlayer"
      :label="t('lobby.firstPlayer')"
      :options="firstPlayerChoices"
      :disabled="!canChange"
      @update:model-value="change({ firstPlayer: $event })"
    />
    <TimerChoice
      :model-value="options.turnSeconds"
      :disabled="!canChange"
      @update:model-value="change({ turnSeconds: $event })"
    />
  </div>
</template>
