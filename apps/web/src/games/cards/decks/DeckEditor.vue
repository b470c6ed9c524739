<script setup lang="ts">
import { countCards, deckWarnings, type SavedDeck } from '@playuniare/core/decks'
import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import { onBeforeRouteLeave, onBeforeRouteUpdate } from 'vue-router'
import { askToConfirm } from '@/components/confirmation'
import UiButton from '@/components/UiButton.vue'
import { useCommonText } from '@/platform/locales/common'
import CardSearch from './CardSearch.vue'
import DeckConflictDialog from './DeckConflictDialog.vue'
import DeckSheet from './DeckSheet.vue'
import { useDeckText } from './locales/decks'
import ProblemList from './ProblemList.vue'
import { useDeckDraft } from './use-deck-draft'

const { deck } = defineProps<{ deck: SavedDeck }>()
/** `saved` names the deck that holds the edits, which may be a copy. */
const emit = defineEmits<{ saved: [deckId: string]; discarded: [] }>()
const { t } = useDeckText()
const common = useCommonText()
const { draft, kept, isChanged, isSaving, hasLaterChanges, failure, conflict, change, save, replace, saveAsCopy } =
  useDeckDraft(deck, (deckId) => emit('saved', deckId))
const newer = computed(() => (conflict.value === 'gone' ? undefined : conflict.value))

async function canLeave(): Promise<boolean> {
  return (
    !isChanged.value || askToConfirm({ title: t('editor.leaveTitle'), confirmLabel: t('editor.leave'), isDanger: true })
  )
}

async function discard(): Promise<void> {
  conflict.value = undefined
  if (await canLeave()) emit('discarded')
}

onBeforeRouteLeave(canLeave)
onBeforeRouteUpdate(canLeave)
useEventListener('beforeunload', (event) => isChanged.value && event.preventDefault())
</script>

<template>
  <DeckSheet :deck="draft" is-editing @count-changed="change">
    <template #aside><CardSearch class="panel p-4" @card-added="change($event, 1)" /></template>
  </DeckSheet>
  <ProblemList :warnings="deckWarnings({ ...draft, ...kept })" class="mt-5" />
  <div class="floating sticky bottom-3 z-20 mt-5 flex flex-wrap items-center gap-2 p-2 pl-4">
    <p v-if="failure" role="alert" class="w-full pt-1 text-sm text-danger">{{ failure }}</p>
    <p v-else-if="hasLaterChanges" role="status" class="w-full pt-1 text-sm text-warning">
      {{ t('editor.laterChanges') }}
    </p>
    <b class="flex-1" aria-live="polite">{{ t('cardCount', { count: countCards(kept.cards) }) }}</b>
    <UiButton variant="ghost" @click="discard">{{ common.t('cancel') }}</UiButton>
    <UiButton variant="primary" :is-busy="isSaving" @click="save">{{ common.t('save') }}</UiButton>
  </div>
  <DeckConflictDialog
    v-if="conflict"
    :mine="kept"
    :newer="newer"
    :is-busy="isSaving"
    @copy-chosen="saveAsCopy"
    @replace-chosen="newer && replace(newer)"
    @discard-chosen="discard"
    @closed="conflict = undefined"
  />
</template>
