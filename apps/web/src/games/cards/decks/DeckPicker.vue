<script setup lang="ts">
import { Check, TriangleAlert } from '@lucide/vue'
import { countCards, type Deck, isSampleDeckId } from '@playuniare/core/decks'
import { RadioGroupIndicator, RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import { computed } from 'vue'
import { showToast } from '@/components/toasts'
import { useCatalogStore } from '../faces/catalog'
import { followDeck } from './current-deck'
import DeckCover from './DeckCover.vue'
import DeckSourceBox from './DeckSourceBox.vue'
import { useDeckText } from './locales/decks'
import { useDecksStore } from './store'
import { useDeckImport } from './use-deck-import'
import { useDeckList } from './use-deck-list'

const { selectedDeckId, roomCopy } = defineProps<{
  selectedDeckId?: string | null
  /** The list as it was when it was chosen. A room deals it only if it cannot find the deck again. */
  roomCopy?: Deck | null
}>()
const emit = defineEmits<{ 'deck-picked': [deckId: string] }>()
const { t } = useDeckText()
const decks = useDecksStore()
const catalog = useCatalogStore()
const { mine, samples } = useDeckList()

/** A room from an older release, or from a replay, has a list but no id. */
const markedId = computed(() => selectedDeckId ?? (roomCopy ? 'room-copy' : ''))
const choices = computed(() => {
  const listed = [...mine.value, ...samples.value]
  if (listed.some(({ deckId }) => deckId === markedId.value)) return listed
  const deck = decks.peek(markedId.value) ?? roomCopy
  return deck ? [{ deckId: markedId.value, deck }, ...listed] : listed
})
const notice = computed(() => {
  if (!selectedDeckId) return roomCopy ? t('picker.roomCopy') : undefined
  return decks.isGone(selectedDeckId) ? t('picker.deleted') : undefined
})
followDeck(() => selectedDeckId)

function select(deckId: string): void {
  const deck = decks.peek(deckId)
  if (!deck) return
  decks.choose(deckId)
  catalog.preloadImages([...deck.cards, ...deck.actionPointCards])
  emit('deck-picked', deckId)
}

const importer = useDeckImport((deckId, { name, errors }) => {
  select(deckId)
  if (errors.length === 0) importer.source.value = ''
  showToast(t('picker.imported', { name: name ?? '' }), { tone: 'success' })
})
</script>

<template>
  <div class="@container grid min-w-0 gap-4">
    <p v-if="notice" role="status" class="flex gap-2 text-sm text-warning">
      <TriangleAlert class="mt-0.5 size-4 shrink-0" aria-hidden="true" />{{ notice }}
    </p>
    <RadioGroupRoot
      :model-value="markedId"
      :aria-label="t('picker.label')"
      class="-m-1 grid max-h-72 grid-cols-1 gap-2 overflow-y-auto p-1 @lg:grid-cols-2"
      @update:model-value="select(String($event))"
    >
      <RadioGroupItem
        v-for="{ deckId, deck } in choices"
        :key="deckId"
        :value="deckId"
        class="flex items-center gap-3 rounded-card border border-line-strong bg-raised py-2 pr-3 pl-3.5 text-left hover:bg-hover data-[state=checked]:border-accent"
      >
        <DeckCover :deck="deck" class="w-16" />
        <span class="min-w-0 flex-1">
          <span class="block truncate font-semibold">{{ deck.name }}</span>
          <span class="flex gap-2 text-xs text-ink-muted">
            {{ t('cardCount', { count: countCards(deck.cards) }) }}
            <span v-if="isSampleDeckId(deckId)">{{ t('sample') }}</span>
          </span>
        </span>
        <RadioGroupIndicator class="grid size-6 shrink-0 place-items-center rounded-full bg-accent text-on-accent">
          <Check class="size-4" aria-hidden="true" />
        </RadioGroupIndicator>
      </RadioGroupItem>
    </RadioGroupRoot>
    <slot />
    <DeckSourceBox :importer="importer" is-compact />
  </div>
</template>
