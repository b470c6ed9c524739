<script setup lang="ts">
import { Library, Pencil } from '@lucide/vue'
import { deckImportSchema, triggerWarnings } from '@playuniare/core/decks'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { z } from 'zod'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import { followDeck } from '@/games/cards/decks/current-deck'
import { deckInAddress } from '@/games/cards/decks/deck-in-address'
import DeckPlayPanel from '@/games/cards/decks/DeckPlayPanel.vue'
import DeckSheet from '@/games/cards/decks/DeckSheet.vue'
import DeckSourceBox from '@/games/cards/decks/DeckSourceBox.vue'
import { useDeckText } from '@/games/cards/decks/locales/decks'
import ProblemList from '@/games/cards/decks/ProblemList.vue'
import { useDecksStore } from '@/games/cards/decks/store'
import { useDeckImport } from '@/games/cards/decks/use-deck-import'
import { useCatalogStore } from '@/games/cards/faces/catalog'
import { useLaunch } from '@/games/use-launch'
import AppPage from './page/AppPage.vue'

/** What this page keeps in its history entry, so that Back and a reload show the import without making it again. */
const entrySchema = z.object({ deckSource: z.string(), deckImport: deckImportSchema.nullish() })

const { t } = useDeckText()
const router = useRouter()
const decks = useDecksStore()
const { infoOf } = useCatalogStore()
const { preloadSolo } = useLaunch('cards')
const deckId = ref<string>()
const deck = computed(() => deckId.value && decks.peek(deckId.value))
const isFromLink = ref(false)
const importer = useDeckImport((importedId, answer) => {
  deckId.value = importedId
  decks.choose(importedId)
  history.replaceState({ ...history.state, deckSource: source.value, deckImport: answer }, '')
})
const { source, result } = importer
/** Once the deck is edited, the problems of the imported list are no longer its own. */
const problems = computed(() => {
  const current = decks.find(deckId.value ?? '')
  if (result.value && result.value.version === current?.version) return result.value
  return { errors: [], warnings: current?.warnings ?? [] }
})

async function importHanded(handed: string): Promise<void> {
  // Whoever follows a deck's link has come to play it, and the line is idle while the server reads the list.
  preloadSolo()
  isFromLink.value = true
  deckId.value = undefined
  importer.startOver(handed)
  // With the list out of the address, coming back to this entry cannot hand it over again.
  await router.replace({ path: '/import', state: { deckSource: handed, deckImport: null } })
  await importer.submit()
  isFromLink.value = false
}

function showEntry(): void {
  const entry = entrySchema.safeParse(history.state).data
  importer.startOver(entry?.deckSource ?? '')
  result.value = entry?.deckImport ?? undefined
  deckId.value = result.value?.deckId ?? undefined
}

watch(
  router.currentRoute,
  ({ path }) => {
    if (path !== '/import' || isFromLink.value) return
    const handed = deckInAddress(location)
    return handed === undefined ? showEntry() : importHanded(handed)
  },
  { immediate: true },
)
followDeck(() => deckId.value)
</script>

<template>
  <AppPage :title="deck ? deck.name : t('import.title')">
    <template v-if="deck" #actions>
      <UiButton :icon="Pencil" @click="deckId = undefined">{{ t('import.edit') }}</UiButton>
      <UiButton :icon="Library" :to="`/d/${deckId}`">{{ t('import.open') }}</UiButton>
    </template>
    <DeckSheet v-if="deck && deckId" :deck="deck">
      <template #aside><DeckPlayPanel :deck-id="deckId" /></template>
      <ProblemList :errors="problems.errors" :warnings="[...problems.warnings, ...triggerWarnings(deck, infoOf)]" />
    </DeckSheet>
    <UiNotice v-else-if="isFromLink" :title="t('import.reading')" />
    <DeckSourceBox v-else :importer="importer" class="panel max-w-3xl p-5" />
  </AppPage>
</template>
