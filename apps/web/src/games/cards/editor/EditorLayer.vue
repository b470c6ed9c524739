<script setup lang="ts">
import { computed } from 'vue'
import { showToast } from '@/components/toasts'
import { NEW_DECK, useDraftsStore } from '../decks/drafts'
import { useDecksStore } from '../decks/store'
import { useEditorAddress } from '../decks/use-editor-address'
import DeckEditor from './DeckEditor.vue'
import { useEditorText } from './locales/editor'

// A page that holds this shows the editor whenever its address asks for it.
const emit = defineEmits<{ saved: [deckId: string] }>()
const { t } = useEditorText()
const decks = useDecksStore()
const drafts = useDraftsStore()
const { editedId, closeEditor } = useEditorAddress()

/** Once it is open, the editor stays whatever becomes of the deck. */
const openId = computed<string | undefined>((lastId) => {
  const deckId = editedId.value
  if (deckId === undefined || deckId === lastId || deckId === NEW_DECK) return deckId
  return (decks.peek(deckId) ?? drafts.find(deckId)) && deckId
})

async function finish(deckId: string): Promise<void> {
  await closeEditor()
  showToast(t('saved', { name: decks.peek(deckId)?.name ?? '' }), { tone: 'success' })
  emit('saved', deckId)
}
</script>

<template>
  <DeckEditor v-if="openId" :key="openId" :deck-id="openId" @saved="finish" @closed="closeEditor" />
</template>
