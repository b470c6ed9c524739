<script setup lang="ts">
import { BookmarkPlus, Link, Pencil, SearchX } from '@lucide/vue'
import { triggerWarnings } from '@playuniare/core/decks'
import { computed, ref, watch } from 'vue'
import { copyText } from '@/components/clipboard'
import RetryNotice from '@/components/RetryNotice.vue'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { followDeck } from '@/games/cards/decks/current-deck'
import DeckMenu from '@/games/cards/decks/DeckMenu.vue'
import DeckPlayPanel from '@/games/cards/decks/DeckPlayPanel.vue'
import DeckSheet from '@/games/cards/decks/DeckSheet.vue'
import DraftNotice from '@/games/cards/decks/DraftNotice.vue'
import { describeDeckFailure, useDeckText } from '@/games/cards/decks/locales/decks'
import ProblemList from '@/games/cards/decks/ProblemList.vue'
import { useDecksStore } from '@/games/cards/decks/store'
import TrialHand from '@/games/cards/decks/trial/TrialHand.vue'
import { useDeckCopying } from '@/games/cards/decks/use-deck-copying'
import { useEditorAddress } from '@/games/cards/decks/use-editor-address'
import EditorLayer from '@/games/cards/editor/EditorLayer.vue'
import { useCatalogStore } from '@/games/cards/faces/catalog'
import { useConfigStore } from '@/platform/config'
import { useCommonText } from '@/platform/locales/common'
import AppPage from './page/AppPage.vue'

const { deckId } = defineProps<{ deckId: string }>()
const { t } = useDeckText()
const common = useCommonText()
const { linkTo } = useConfigStore()
const decks = useDecksStore()
const { infoOf } = useCatalogStore()
const { openEditor } = useEditorAddress()
const { isCopying, copy } = useDeckCopying()
const deck = computed(() => decks.peek(deckId))
const isLoading = ref(true)
const failure = ref<string>()

async function load(): Promise<void> {
  isLoading.value = true
  failure.value = undefined
  // The list comes first, since it says whose deck this is.
  await decks
    .refresh()
    .then(() => decks.fetchDeck(deckId))
    .catch((error: unknown) => (failure.value = describeDeckFailure(error)))
  isLoading.value = false
}

watch(() => deckId, load, { immediate: true })
followDeck(() => (isLoading.value ? undefined : deckId))
</script>

<template>
  <AppPage :title="deck?.name ?? t('deck.title')" :is-title-hidden="!deck">
    <template v-if="deck" #actions>
      <UiButton v-if="decks.isMine(deckId)" :icon="Pencil" @click="openEditor(deckId)">{{ t('deck.edit') }}</UiButton>
      <UiButton v-else :icon="BookmarkPlus" :is-busy="isCopying" @click="copy(deck)">{{ t('deck.saveCopy') }}</UiButton>
      <UiButton :icon="Link" @click="copyText(linkTo(`/d/${deckId}`))">{{ t('deck.copyLink') }}</UiButton>
      <DeckMenu :deck-id="deckId" :deck="deck" variant="secondary" />
    </template>
    <DeckSheet v-if="deck" :deck="deck">
      <template #aside><DeckPlayPanel :deck-id="deckId" /></template>
      <DraftNotice :deck-id="deckId" />
      <ProblemList :warnings="[...decks.warningsOf(deckId), ...triggerWarnings(deck, infoOf)]" />
      <TrialHand :cards="deck.cards" />
    </DeckSheet>
    <UiNotice v-else-if="isLoading" :title="common.t('loading')" />
    <RetryNotice v-else-if="failure" :title="failure" @retried="load" />
    <UiNotice v-else :icon="SearchX" :title="t('deck.missing')" :hint="t('deck.missingHint')">
      <UiButton to="/decks">{{ t('library.mine') }}</UiButton>
    </UiNotice>
    <EditorLayer @saved="$router.push(`/d/${$event}`)" />
  </AppPage>
</template>
