<script setup lang="ts">
import { BookmarkPlus, ClipboardCopy } from '@lucide/vue'
import { builtDeckSchema, exportDeck } from '@playuniare/core/decks'
import { computed } from 'vue'
import { copyText } from '@/components/clipboard'
import UiButton from '@/components/UiButton.vue'
import DeckSheet from './DeckSheet.vue'
import { useDeckText } from './locales/decks'
import { useDeckCopying } from './use-deck-copying'

/** The copy of a deck that was entered in a tournament. It has no page of its own. */
const { list } = defineProps<{ list: unknown }>()
const { t } = useDeckText()
const { isCopying, copy } = useDeckCopying()
const deck = computed(() => builtDeckSchema.parse(list))
</script>

<template>
  <DeckSheet :deck="deck">
    <template #aside>
      <div class="flex flex-wrap gap-2 *:flex-1">
        <UiButton :icon="BookmarkPlus" :is-busy="isCopying" @click="copy(deck)">{{ t('deck.saveCopy') }}</UiButton>
        <UiButton :icon="ClipboardCopy" @click="copyText(exportDeck(deck))">{{ t('deck.copyText') }}</UiButton>
      </div>
    </template>
  </DeckSheet>
</template>
