<script setup lang="ts">
import { isTable, optionsSchema, type TableOptions } from '@playuniare/core/cards'
import { computed } from 'vue'
import OptionChoice from '@/room/lobby/OptionChoice.vue'
import TimerChoice from '@/room/lobby/TimerChoice.vue'
import { useRoomOptions } from '@/room/lobby/use-room-options'
import { useRoomStore } from '@/room/store'
import DeckPicker from './decks/DeckPicker.vue'
import { useCardsText } from './table/locales/cards'

const { t } = useCardsText()
const store = useRoomStore()

const table = computed(() => (isTable(store.view) ? store.view : undefined))
const side = computed(() => (store.seat === null ? undefined : table.value?.seats[store.seat]))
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
      <h2 class="eyebrow mb-3">{{ t('lobby.deck') }}</h2>
      <DeckPicker
        :selected-deck-id="side?.deckId"
        :room-copy="side?.deck"
        @deck-picked="(deckId) => store.send({ type: 'deck-selected', deckId })"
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
