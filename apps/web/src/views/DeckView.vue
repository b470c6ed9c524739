<script setup lang="ts">
import { BookmarkPlus, Link, Pencil, SearchX, WifiOff } from '@lucide/vue'
import type { Deck } from '@playuniare/core/decks'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { copyText } from '@/browser/clipboard'
import AppPage from '@/components/app/AppPage.vue'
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
const isEditing = ref(false)
const failure = ref<string>()

async function load(): Promise<void> {
  isLoading.value = true
  isEditing.value = false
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

watch(() => deckId, load, { immediate: true })
</script>

<template>
  <AppPage :title="deck?.name ?? t('deck.title')" :is-title-hidden="!deck">
    <template v-if="deck && !isEditing" #actions>
      <UiButton v-if="decks.isMine(deckId)" :icon="Pencil" @click="isEditing = true">{{ t('deck.edit') }}</UiButton>
      <UiButton v-else :icon="BookmarkPlus" @click="saveCopy(deck)">{{ t('deck.saveCopy') }}</UiButton>
      <UiButton :icon="Link" @click="copyText(linkTo(`/d/${deckId}`))">{{ t('deck.copyLink') }}</UiButton>
      <DeckMenu :deck-id="deckId" :deck="deck" variant="secondary" />
    </template>
    <DeckEditor v-if="deck && isEditing" :deck-id="deckId" :deck="deck" @close="isEditing = false" />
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
