<script setup lang="ts">
import { ArrowUpFromLine, Minus, Plus, Star } from '@lucide/vue'
import type { DeckEntry } from '@playuniare/core/decks'
import UiIconButton from '@/components/UiIconButton.vue'
import { useDeckText } from '../decks/locales/decks'
import CardFace from '../faces/CardFace.vue'
import { useCatalogStore } from '../faces/catalog'
import CountBadge from './CountBadge.vue'
import { moveTo, type Pile } from './deck-edits'
import { useEditorText } from './locales/editor'
import { useDraft } from './use-deck-draft'

const { pile } = defineProps<{ entries: readonly DeckEntry[]; pile: Pile }>()
defineEmits<{ enlarged: [entry: DeckEntry] }>()
const { t } = useEditorText()
const deckText = useDeckText()
const { nameOf } = useCatalogStore()
const { lists, add, change } = useDraft()

function labelOf({ cardNumber, count }: DeckEntry): string {
  const name = nameOf(cardNumber)
  return deckText.t(pile === 'deck' ? 'deck.view' : 'deck.viewSpare', { name, count })
}
</script>

<template>
  <ul class="grid grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-x-1.5 gap-y-2">
    <li v-for="entry in entries" :key="entry.imageFileName" class="min-w-0 animate-pop-in rounded-md bg-raised">
      <button type="button" class="relative block w-full rounded-md" @click="$emit('enlarged', entry)">
        <span class="sr-only">{{ labelOf(entry) }}</span>
        <CardFace :card="entry" :class="{ 'opacity-30': entry.count === 0 }" aria-hidden="true" />
        <CountBadge :count="entry.count" :card="pile === 'deck' ? entry : undefined" />
        <Star
          v-if="pile === 'deck' && entry.imageFileName === lists.coverImageFileName"
          class="absolute top-9 right-1 size-7 rounded-full bg-sunken fill-current p-1.5"
          aria-hidden="true"
        />
      </button>
      <div class="flex *:flex-1">
        <UiIconButton
          :icon="Minus"
          :label="t(pile === 'deck' ? 'removeCard' : 'removeSpare', { name: nameOf(entry.cardNumber) })"
          :aria-disabled="entry.count === 0"
          is-compact
          @click="add(pile, entry, -1)"
        />
        <UiIconButton
          v-if="pile === 'deck'"
          :icon="Plus"
          :label="t('addCard', { name: nameOf(entry.cardNumber) })"
          is-compact
          @click="add(pile, entry, 1)"
        />
        <UiIconButton
          v-else
          :icon="ArrowUpFromLine"
          :label="t('spareToDeck', { name: nameOf(entry.cardNumber) })"
          :aria-disabled="entry.count === 0"
          is-compact
          @click="change(moveTo(lists, 'deck', entry))"
        />
      </div>
    </li>
  </ul>
</template>
