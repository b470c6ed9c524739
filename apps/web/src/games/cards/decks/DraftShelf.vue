<script setup lang="ts">
import { PencilLine } from '@lucide/vue'
import { countCards } from '@playuniare/core/decks'
import DeckCover from './DeckCover.vue'
import { type Draft, useDraftsStore } from './drafts'
import { useDeckToolsText } from './locales/deck-tools'
import { useDeckText } from './locales/decks'
import { useEditorAddress } from './use-editor-address'

const { t } = useDeckToolsText()
const deckText = useDeckText()
const drafts = useDraftsStore()
const { openEditor } = useEditorAddress()

function resume(draft: Draft): void {
  drafts.prefer(draft)
  void openEditor(draft.deckId)
}
</script>

<template>
  <section v-if="drafts.mine.length > 0" class="grid gap-3">
    <h2 class="eyebrow">{{ t('drafts.title') }}</h2>
    <div class="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
      <button
        v-for="draft in drafts.mine"
        :key="draft.draftId"
        type="button"
        class="relative flex items-center gap-4 rounded-panel border border-dashed border-warning/60 px-5 py-3 text-left hover:bg-raised"
        @click="resume(draft)"
      >
        <span class="sr-only">{{ t('drafts.resume', { name: draft.deck.name || t('newDeck') }) }}</span>
        <DeckCover :deck="draft.deck" class="w-16" />
        <span class="min-w-0 flex-1" aria-hidden="true">
          <b class="block truncate">{{ draft.deck.name || t('newDeck') }}</b>
          <span class="text-sm text-ink-muted">{{
            deckText.t('cardCount', { count: countCards(draft.deck.cards) })
          }}</span>
        </span>
        <PencilLine class="size-5 text-accent" aria-hidden="true" />
      </button>
    </div>
  </section>
</template>
