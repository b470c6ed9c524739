<script setup lang="ts">
import { Minus } from '@lucide/vue'
import { countCards } from '@playuniare/core/decks'
import { computed } from 'vue'
import UiIconButton from '@/components/UiIconButton.vue'
import { type PicturedCard, useCatalogStore } from '../faces/catalog'
import LibraryTile from '../library/LibraryTile.vue'
import type { ShelvedCard } from '../library/store'
import CountBadge from './CountBadge.vue'
import { rowsOf } from './deck-edits'
import { useEditorText } from './locales/editor'
import { useDraft } from './use-deck-draft'

const { card } = defineProps<{ card: ShelvedCard }>()
defineEmits<{ enlarged: [art: PicturedCard] }>()
const { t } = useEditorText()
const { nameOf } = useCatalogStore()
const { lists, add } = useDraft()
const rows = computed(() => rowsOf(lists.value, 'deck', card).filter(({ count }) => count > 0))
/** More copies get the art that the deck already has. */
const art = computed(() => rows.value.at(-1) ?? card)
</script>

<template>
  <LibraryTile
    :card="card"
    :art="art"
    :press-label="t('addCard', { name: nameOf(card.cardNumber) })"
    @pressed="add('deck', art, 1)"
    @enlarged="$emit('enlarged', art)"
  >
    <template v-if="rows.length > 0" #badge>
      <span class="pointer-events-none absolute inset-0 rounded-md ring-2 ring-accent" />
      <CountBadge :count="countCards(rows)" :card="card" />
    </template>
    <UiIconButton
      v-if="rows.length > 0"
      :icon="Minus"
      :label="t('removeCard', { name: nameOf(card.cardNumber) })"
      @click="add('deck', art, -1)"
    />
  </LibraryTile>
</template>
