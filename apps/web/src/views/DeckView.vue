<script setup lang="ts">
import { BookmarkPlus, Link, Pencil, SearchX, WifiOff } from '@lucide/vue'
import type { Deck, SavedDeck } from '@playuniare/core/decks'
import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { copyText } from '@/components/clipboard'
import { showToast } from '@/components/toasts'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { followDeck } from '@/games/cards/decks/current-deck'
import DeckEditor from '@/games/cards/decks/DeckEditor.vue'
import DeckMenu from '@/games/cards/decks/DeckMenu.vue'
import DeckPlayPanel from '@/games/cards/decks/DeckPlayPanel.vue'
import DeckSheet from '@/games/cards/decks/DeckSheet.vue'
import { describeDeckFailure, useDeckText } from '@/games/cards/decks/locales/decks'
import ProblemList from '@/games/cards/decks/ProblemList.vue'
import { useDecksStore } from '@/games/cards/decks/store'
import TrialHand from '@/games/cards/decks/trial/TrialHand.vue'
import { useConfigStore } from '@/platform/config'
import { useCommonText } from '@/platform/locales/common'
import AppPage from './page/AppPage.vue'

const { deckId } = defineProps<{ deckId: string }>()
const { t } = useDeckText()
const common = useCommonText()
const { linkTo } = useConfigStore()
const decks = useDecksStore()
const router = useRouter()
const deck = computed(() => decks.peek(deckId))
const isLoading = ref(true)
/** The deck as it was when editing began. The editor stays open whatever becomes of the deck meanwhile. */
const edited = shallowRef<SavedDeck>()
const failure = ref<string>()

async function load(): Promise<void> {
  isLoading.value = true
  edited.value = undefined
  failure.value = undefined
  // The list comes first, since it says whose deck this is.
  await decks
    .refresh()
    .then(() => decks.fetchDeck(deckId))
    .catch((error: unknown) => (failure.value = describeDeckFailure(error)))
  isLoading.value = false
}

async function saveCopy(original: Deck): Promise<void> {
  try {
    const copy = await decks.saveCopy(original)
    showToast(t('import.saved'), { tone: 'success' })
    await router.push(`/d/${copy.deckId}`)
  } catch (error) {
    showToast(describeDeckFailure(error), { tone: 'danger' })
  }
}

async function showSaved(savedId: string): Promise<void> {
  edited.value = undefined
  if (savedId === deckId) return
  showToast(t('import.saved'), { tone: 'success' })
  await router.push(`/d/${savedId}`)
}

watch(() => deckId, load, { immediate: true })
followDeck(() => (isLoading.value ? undefined : deckId))
</script>

<template>
  <AppPage :title="(deck ?? edited)?.name ?? t('deck.title')" :is-title-hidden="!deck && !edited">
    <template v-if="deck && !edited" #actions>
      <UiButton v-if="decks.isMine(deckId)" :icon="Pencil" @click="edited = decks.find(deckId)">{{
        t('deck.edit')
      }}</UiButton>
      <UiButton v-else :icon="BookmarkPlus" @click="saveCopy(deck)">{{ t('deck.saveCopy') }}</UiButton>
      <UiButton :icon="Link" @click="copyText(linkTo(`/d/${deckId}`))">{{ t('deck.copyLink') }}</UiButton>
      <DeckMenu :deck-id="deckId" :deck="deck" variant="secondary" />
    </template>
    <DeckEditor v-if="edited" :deck="edited" @saved="showSaved" @discarded="edited = undefined" />
    <DeckSheet v-else-if="deck" :deck="deck">
      <template #aside><DeckPlayPanel :deck-id="deckId" /></template>
      <ProblemList :warnings="decks.warningsOf(deckId)" />
      <TrialHand :cards="deck.cards" />
    </DeckSheet>
    <UiNotice v-else-if="isLoading" :title="common.t('loading')" />
    <UiNotice v-else-if="failure" :icon="WifiOff" :title="failure">
      <UiButton variant="primary" @click="load">{{ common.t('retry') }}</UiButton>
    </UiNotice>
    <UiNotice v-else :icon="SearchX" :title="t('deck.missing')" :hint="t('deck.missingHint')">
      <UiButton to="/decks">{{ t('library.mine') }}</UiButton>
    </UiNotice>
  </AppPage>
</template>
