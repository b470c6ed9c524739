<script setup lang="ts">
import { countCards, type Deck, type DeckEntry, deckWarnings, isActionPoint } from '@playuniare/core/decks'
import { useEventListener } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import { onBeforeRouteLeave } from 'vue-router'
import { askToConfirm } from '@/components/ui/confirmation'
import UiButton from '@/components/ui/UiButton.vue'
import { useCommonText } from '@/locales/common'
import { describeDeckFailure, useDeckText } from '@/locales/decks'
import { useDecksStore } from '@/stores/decks'
import CardSearch from './CardSearch.vue'
import DeckSheet from './DeckSheet.vue'
import ProblemList from './ProblemList.vue'

const { deckId, deck } = defineProps<{ deckId: string; deck: Deck }>()
const emit = defineEmits<{ close: [] }>()
const { t } = useDeckText()
const common = useCommonText()
const decks = useDecksStore()

/** A card taken down to 0 stays in sight until the deck is saved, so that it can be put back. */
const draft = shallowRef(deck)
const isChanged = ref(false)
const isSaving = ref(false)
const failure = ref<string>()
const kept = computed(() => ({
  cards: draft.value.cards.filter(({ count }) => count > 0),
  actionPointCards: draft.value.actionPointCards.filter(({ count }) => count > 0),
}))

function change(entry: DeckEntry, by: number): void {
  const part = isActionPoint(entry.cardNumber) ? 'actionPointCards' : 'cards'
  const entries = draft.value[part]
  const found = entries.find(({ imageFileName }) => imageFileName === entry.imageFileName)
  const changed = { ...entry, count: Math.max(0, (found?.count ?? 0) + by) }
  draft.value = {
    ...draft.value,
    [part]: found ? entries.with(entries.indexOf(found), changed) : [...entries, changed],
  }
  isChanged.value = true
  failure.value = undefined
}

async function save(): Promise<void> {
  isSaving.value = true
  try {
    await decks.update(deckId, kept.value)
    emit('close')
  } catch (error) {
    failure.value = describeDeckFailure(error)
  } finally {
    isSaving.value = false
  }
}

async function canLeave(): Promise<boolean> {
  return (
    !isChanged.value || askToConfirm({ title: t('editor.leaveTitle'), confirmLabel: t('editor.leave'), isDanger: true })
  )
}

async function cancel(): Promise<void> {
  if (await canLeave()) emit('close')
}

onBeforeRouteLeave(canLeave)
useEventListener('beforeunload', (event) => isChanged.value && event.preventDefault())
</script>

<template>
  <DeckSheet :deck="draft" is-editing @change="change">
    <template #aside><CardSearch class="panel p-4" @add="change($event, 1)" /></template>
  </DeckSheet>
  <ProblemList :warnings="deckWarnings({ ...draft, ...kept })" class="mt-5" />
  <div class="floating sticky bottom-3 z-20 mt-5 flex flex-wrap items-center gap-2 p-2 pl-4">
    <p v-if="failure" role="alert" class="w-full pt-1 text-sm text-danger">{{ failure }}</p>
    <b class="flex-1" aria-live="polite">{{ t('cardCount', { count: countCards(kept.cards) }) }}</b>
    <UiButton variant="ghost" @click="cancel">{{ common.t('cancel') }}</UiButton>
    <UiButton variant="primary" :is-busy="isSaving" @click="save">{{ common.t('save') }}</UiButton>
  </div>
</template>
