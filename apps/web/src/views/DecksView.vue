<script setup lang="ts">
import { Import, Layers, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import UiTextField from '@/components/UiTextField.vue'
import DeckShelf from '@/games/cards/decks/DeckShelf.vue'
import DraftShelf from '@/games/cards/decks/DraftShelf.vue'
import { NEW_DECK } from '@/games/cards/decks/drafts'
import { useDeckToolsText } from '@/games/cards/decks/locales/deck-tools'
import { useDeckText } from '@/games/cards/decks/locales/decks'
import { useDeckList } from '@/games/cards/decks/use-deck-list'
import { useEditorAddress } from '@/games/cards/decks/use-editor-address'
import EditorLayer from '@/games/cards/editor/EditorLayer.vue'
import AppPage from './page/AppPage.vue'

const MAX_UNFILTERED_DECKS = 9

const { t } = useDeckText()
const toolsText = useDeckToolsText()
const { openEditor } = useEditorAddress()
const { mine, samples, failure } = useDeckList()
const filter = ref('')
const shown = computed(() =>
  mine.value.filter(({ deck }) => deck.name.toLowerCase().includes(filter.value.trim().toLowerCase())),
)
</script>

<template>
  <AppPage :title="t('library.title')">
    <template #actions>
      <UiButton :icon="Import" to="/import">{{ t('import.title') }}</UiButton>
      <UiButton variant="primary" :icon="Plus" @click="openEditor(NEW_DECK)">{{ toolsText.t('newDeck') }}</UiButton>
    </template>
    <p v-if="failure" role="alert" class="mb-4 text-sm text-warning">{{ failure }}</p>
    <DraftShelf class="mb-8" />
    <section v-if="mine.length > 0" class="grid gap-3">
      <h2 class="eyebrow">{{ t('library.mine') }}</h2>
      <UiTextField
        v-if="mine.length > MAX_UNFILTERED_DECKS || filter"
        v-model="filter"
        type="search"
        :label="t('library.filter')"
        :placeholder="t('library.filter')"
        :hint="shown.length === 0 ? t('library.noMatch') : undefined"
        is-label-hidden
        class="max-w-sm"
      />
      <DeckShelf :listed="shown" />
    </section>
    <div v-else class="rounded-panel border border-dashed border-line-strong">
      <UiNotice :icon="Layers" :title="t('library.empty')" :hint="t('library.emptyHint')" />
    </div>
    <section class="mt-8 grid gap-3">
      <h2 class="eyebrow">{{ t('library.samples') }}</h2>
      <DeckShelf :listed="samples" />
    </section>
    <EditorLayer @saved="$router.push(`/d/${$event}`)" />
  </AppPage>
</template>
