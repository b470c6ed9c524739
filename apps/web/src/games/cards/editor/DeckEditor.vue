<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { countCards, deckWarnings, STANDARD_DECK_SIZE, triggerWarnings } from '@playuniare/core/decks'
import { useMediaQuery } from '@vueuse/core'
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { computed, ref, shallowRef } from 'vue'
import { askToConfirm } from '@/components/confirmation'
import { showToast } from '@/components/toasts'
import UiButton from '@/components/UiButton.vue'
import { type PicturedCard, useCatalogStore } from '../faces/catalog'
import CardLibrary from '../library/CardLibrary.vue'
import CardViewer from '../library/CardViewer.vue'
import CardChoices from './CardChoices.vue'
import DeckConflictDialog from './DeckConflictDialog.vue'
import DraftPanel from './DraftPanel.vue'
import DraftSize from './DraftSize.vue'
import DraftStrip from './DraftStrip.vue'
import EditorHeader from './EditorHeader.vue'
import EditorTile from './EditorTile.vue'
import { useEditorText } from './locales/editor'
import PileStepper from './PileStepper.vue'
import { provideDraft } from './use-deck-draft'

const { deckId } = defineProps<{ deckId: string }>()
/** `saved` names the deck that holds the edits, which may be a new one. */
const emit = defineEmits<{ saved: [deckId: string]; closed: [] }>()
const { t } = useEditorText()
const { infoOf } = useCatalogStore()
const draft = provideDraft(deckId, (savedId) => emit('saved', savedId))
const { deck, conflict, failure, hasLaterChanges, add } = draft
const firstCard = deck.value.cards[0]?.cardNumber
const isWide = useMediaQuery('(min-width: 40rem)')
/** On a narrow screen the deck takes the library's place. */
const isDeckInFront = ref(firstCard !== undefined)
const enlarged = shallowRef<{ card: PicturedCard; among: PicturedCard[] }>()
const newer = computed(() => (conflict.value === 'gone' ? undefined : conflict.value))

// A deck that is short of cards is only unfinished, and its count says so already.
const warnings = computed(() =>
  [...deckWarnings(deck.value), ...triggerWarnings(deck.value, infoOf)].filter(
    ({ code }) => code !== 'deck-size' || countCards(deck.value.cards) > STANDARD_DECK_SIZE,
  ),
)

function enlarge(card: PicturedCard, among: PicturedCard[]): void {
  enlarged.value = { card, among }
}

async function discard(): Promise<void> {
  conflict.value = undefined
  if (!(await askToConfirm({ title: t('leaveTitle'), confirmLabel: t('leave'), isDanger: true }))) return
  draft.discard()
  emit('closed')
}

/** Focusing the first field would raise a phone's keyboard. */
function focusItself(event: Event): void {
  event.preventDefault()
  if (event.target instanceof HTMLElement) event.target.focus()
}

if (draft.isChanged.value) showToast(t('resumed'))
</script>

<template>
  <DialogRoot open>
    <DialogPortal>
      <DialogOverlay />
      <DialogContent
        :aria-describedby="undefined"
        class="fixed inset-0 z-50 flex animate-fade-in flex-col bg-canvas pb-[env(safe-area-inset-bottom)] outline-none"
        @open-auto-focus="focusItself"
      >
        <DialogTitle class="sr-only">{{ t('title') }}</DialogTitle>
        <EditorHeader :deck-id="deckId" @back-chosen="emit('closed')" @discard-chosen="discard" />
        <p v-if="failure" role="alert" class="bg-surface px-4 py-2 text-sm text-danger">{{ failure }}</p>
        <p v-else-if="hasLaterChanges" role="status" class="bg-surface px-4 py-2 text-sm text-warning">
          {{ t('laterChanges') }}
        </p>
        <div class="relative flex min-h-0 flex-1">
          <CardLibrary
            :first-card="firstCard"
            class="flex-1"
            :class="{ invisible: isDeckInFront && !isWide }"
            @card-entered="add('deck', $event, 1)"
          >
            <template #default="{ card, among }">
              <EditorTile :card="card" @enlarged="enlarge($event, among)" />
            </template>
            <template #unknown="{ card }">
              <UiButton :icon="Plus" @click="add('deck', card, 1)">{{ t('addAnyway') }}</UiButton>
            </template>
          </CardLibrary>
          <DraftPanel
            v-if="isWide || isDeckInFront"
            :warnings="warnings"
            :class="isWide ? 'w-[clamp(19.5rem,36vw,34rem)] border-l border-line' : 'absolute inset-0'"
            @enlarged="enlarge"
          />
        </div>
        <div v-if="!isWide" class="flex h-18 shrink-0 items-center gap-2 border-t border-line-strong bg-surface px-3">
          <template v-if="!isDeckInFront">
            <DraftStrip class="min-w-0 flex-1" @enlarged="enlarge" />
            <UiButton class="h-14 w-22 flex-col gap-0! px-0!" @click="isDeckInFront = true">
              <DraftSize :warnings="warnings" class="text-base" />
              <span class="text-xs text-ink-muted">{{ t('showDeck') }}</span>
            </UiButton>
          </template>
          <UiButton v-else :icon="Plus" size="lg" class="flex-1" @click="isDeckInFront = false">
            {{ t('showLibrary') }}
          </UiButton>
        </div>
        <CardViewer v-if="enlarged" v-bind="enlarged" @closed="enlarged = undefined">
          <template #default="{ card }"><CardChoices :card="card" /></template>
          <template #footer="{ card }"><PileStepper pile="deck" :card="card" /></template>
        </CardViewer>
        <DeckConflictDialog
          v-if="conflict"
          :mine="deck"
          :newer="newer"
          :is-busy="draft.isSaving.value"
          @copy-chosen="draft.saveAsCopy"
          @replace-chosen="newer && draft.replace(newer)"
          @discard-chosen="discard"
          @closed="conflict = undefined"
        />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>
