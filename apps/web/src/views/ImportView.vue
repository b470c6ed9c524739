<script setup lang="ts">
import { Library, Pencil } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import AppPage from '@/components/app/AppPage.vue'
import { deckInAddress } from '@/components/decks/deck-in-address'
import DeckPlayPanel from '@/components/decks/DeckPlayPanel.vue'
import DeckSheet from '@/components/decks/DeckSheet.vue'
import DeckSourceBox from '@/components/decks/DeckSourceBox.vue'
import ProblemList from '@/components/decks/ProblemList.vue'
import { useDeckImport } from '@/components/decks/use-deck-import'
import UiButton from '@/components/ui/UiButton.vue'
import UiNotice from '@/components/ui/UiNotice.vue'
import { useDeckText } from '@/locales/decks'
import { useDecksStore } from '@/stores/decks'

const { t } = useDeckText()
const route = useRoute()
const router = useRouter()
const decks = useDecksStore()
const deckId = ref<string>()
const deck = computed(() => deckId.value && decks.peek(deckId.value))
const isFromLink = ref(false)
const importer = useDeckImport((importedId) => {
  deckId.value = importedId
  decks.choose(importedId)
})
const { source, result } = importer

async function readAddress(): Promise<void> {
  if (route.path !== '/import') return
  // The address has no deck after this, so a reload finds the source in the history entry.
  const handed: unknown = deckInAddress(location) ?? history.state?.deckSource
  if (typeof handed !== 'string' || isFromLink.value) return
  isFromLink.value = true
  deckId.value = undefined
  source.value = handed
  await router.replace({ path: '/import', state: { deckSource: handed } })
  await importer.submit()
  isFromLink.value = false
}

watch(() => route.fullPath, readAddress, { immediate: true })
watch(deckId, (id) => id && history.replaceState({ ...history.state, deckSource: source.value }, ''))
</script>

<template>
  <AppPage :title="deck ? deck.name : t('import.title')">
    <template v-if="deck" #actions>
      <UiButton :icon="Pencil" @click="deckId = undefined">{{ t('import.edit') }}</UiButton>
      <UiButton :icon="Library" :to="`/d/${deckId}`">{{ t('import.open') }}</UiButton>
    </template>
    <DeckSheet v-if="deck && deckId && result" :deck="deck">
      <template #aside><DeckPlayPanel :deck-id="deckId" /></template>
      <ProblemList :errors="result.errors" :warnings="result.warnings" />
    </DeckSheet>
    <UiNotice v-else-if="isFromLink" :title="t('import.reading')" />
    <DeckSourceBox v-else :importer="importer" class="panel max-w-3xl p-5" />
  </AppPage>
</template>
