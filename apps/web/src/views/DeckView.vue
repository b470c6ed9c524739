<script setup lang="ts">
import { BookmarkPlus, Link, Pencil, SearchX, WifiOff } from '@lucide/vue'
import type { Deck, SavedDeck } from '@playuniare/core/decks'
import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { copyText } from '@/browser/clipboard'
import AppPage from '@/components/app/AppPage.vue'
import { followDeck } from '@/components/decks/current-deck'
import DeckEditor from '@/components/decks/DeckEditor.vue'
import DeckMenu from '@/components/decks/DeckMenu.vue'
import DeckPlayPanel from '@/components/decks/DeckPlayPanel.vue'
import DeckSheet from '@/components/decks/DeckSheet.vue'
import ProblemList from '@/components/decks/ProblemList.vue'
import { showToast } from '@/components/ui/toasts'
import UiButton from '@/components/ui/UiButton.vue'
import UiNotice from '@/components/ui/UiNotice.vue'
import { useCommonText } from '@/locales/common'
import { describeDeckFailure, useDeckText } from '@/locales/decks'
import { useConfigStore } from '@/stores/config'
import { useDecksStore } from '@/stores/decks'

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
