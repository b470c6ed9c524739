<script setup lang="ts">
import { Pencil, Plus } from '@lucide/vue'
import { isTable, optionsSchema, type TableOptions } from '@playuniare/core/cards'
import { isUnderWay } from '@playuniare/core/protocol'
import { computed, defineAsyncComponent } from 'vue'
import UiButton from '@/components/UiButton.vue'
import OptionChoice from '@/room/lobby/OptionChoice.vue'
import TimerChoice from '@/room/lobby/TimerChoice.vue'
import { useRoomOptions } from '@/room/lobby/use-room-options'
import { useRoomStore } from '@/room/store'
import DeckPicker from './decks/DeckPicker.vue'
import DraftNotice from './decks/DraftNotice.vue'
import { NEW_DECK } from './decks/drafts'
import { useDeckToolsText } from './decks/locales/deck-tools'
import { useDecksStore } from './decks/store'
import { useEditorAddress } from './decks/use-editor-address'
import { useCardsText } from './table/locales/cards'

const EditorLayer = defineAsyncComponent(() => import('./editor/EditorLayer.vue'))
const { t } = useCardsText()
const toolsText = useDeckToolsText()
const store = useRoomStore()
const decks = useDecksStore()
const { openEditor } = useEditorAddress()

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

/** A player who is editing is not ready: the game would start with the deck as it was. */
async function edit(deckId: string): Promise<void> {
  if (store.seat !== null && store.room?.seats[store.seat]?.isReady)
    await store.send({ type: 'player-readied', isReady: false })
  await openEditor(deckId)
}

function choose(deckId: string): void {
  decks.choose(deckId)
  void store.send({ type: 'deck-selected', deckId })
}
</script>

<template>
  <div class="flex flex-col gap-4">
    <section v-if="store.isSeated">
      <h2 class="eyebrow mb-3">{{ t('lobby.deck') }}</h2>
      <DeckPicker
        :selected-deck-id="side?.deckId"
        :room-copy="side?.deck"
        @deck-picked="(deckId) => store.send({ type: 'deck-selected', deckId })"
      >
        <DraftNotice v-if="side?.deckId" :deck-id="side.deckId" />
        <div class="flex gap-2 max-sm:*:flex-1">
          <UiButton v-if="side?.deckId && decks.peek(side.deckId)" :icon="Pencil" @click="edit(side.deckId)">
            {{ toolsText.t('editChosen') }}
          </UiButton>
          <UiButton :icon="Plus" @click="edit(NEW_DECK)">{{ toolsText.t('newDeck') }}</UiButton>
        </div>
      </DeckPicker>
      <EditorLayer @saved="choose" />
    </section>
    <OptionChoice
      v-if="!isUnderWay(store.room?.match)"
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
