<script setup lang="ts">
import { ArrowDownWideNarrow, ArrowLeft, CopyPlus, Ellipsis, GitCompareArrows, Trash2, Undo2 } from '@lucide/vue'
import { baseNumberOf, type DeckEntry, MAX_DECK_NAME_LENGTH } from '@playuniare/core/decks'
import { sortBy } from 'es-toolkit'
import { ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import UiMenuSeparator from '@/components/UiMenuSeparator.vue'
import { useCommonText } from '@/platform/locales/common'
import CompareDialog from '../decks/CompareDialog.vue'
import { useDeckToolsText } from '../decks/locales/deck-tools'
import { useDeckText } from '../decks/locales/decks'
import { useCatalogStore } from '../faces/catalog'
import { useEditorText } from './locales/editor'
import { useDraft } from './use-deck-draft'

defineProps<{ deckId: string }>()
defineEmits<{ 'back-chosen': []; 'discard-chosen': [] }>()
const { t } = useEditorText()
const common = useCommonText()
const deckText = useDeckText()
const toolsText = useDeckToolsText()
const { infoOf } = useCatalogStore()
const { name, lists, deck, isChanged, isSaving, canUndo, undo, change, save, saveAsCopy } = useDraft()
const isComparing = ref(false)

function sort(): void {
  const costOf = ({ cardNumber }: DeckEntry): number => infoOf(cardNumber)?.energyCost ?? Infinity
  change({ ...lists.value, cards: sortBy(deck.value.cards, [costOf, ({ cardNumber }) => baseNumberOf(cardNumber)]) })
}
</script>

<template>
  <div class="flex items-center border-b border-line bg-surface py-1 pr-3 pl-1 sm:gap-1 sm:py-2 short:py-0.5">
    <UiIconButton :icon="ArrowLeft" :label="t('back')" @click="$emit('back-chosen')" />
    <input
      v-model="name"
      :aria-label="deckText.t('deck.name')"
      :placeholder="deckText.t('deck.name')"
      :maxlength="MAX_DECK_NAME_LENGTH"
      class="mr-auto field max-w-md min-w-0 truncate font-bold"
      autocomplete="off"
    />
    <UiIconButton :icon="Undo2" :label="t('undo')" :disabled="!canUndo" @click="undo" />
    <UiMenu>
      <template #trigger><UiIconButton :icon="Ellipsis" :label="t('more')" /></template>
      <UiMenuItem :icon="CopyPlus" @selected="saveAsCopy">{{ toolsText.t('saveAsCopy') }}</UiMenuItem>
      <UiMenuItem :icon="GitCompareArrows" @selected="isComparing = true">{{ toolsText.t('compare.open') }}</UiMenuItem>
      <UiMenuItem :icon="ArrowDownWideNarrow" @selected="sort">{{ t('sort') }}</UiMenuItem>
      <UiMenuSeparator />
      <UiMenuItem :icon="Trash2" is-danger :disabled="!isChanged" @selected="$emit('discard-chosen')">
        {{ t('discard') }}
      </UiMenuItem>
    </UiMenu>
    <UiButton variant="primary" :is-busy="isSaving" class="sm:min-w-24" @click="save">{{ common.t('save') }}</UiButton>
    <CompareDialog v-if="isComparing" :deck="deck" :deck-id="deckId" is-edited @closed="isComparing = false" />
  </div>
</template>
