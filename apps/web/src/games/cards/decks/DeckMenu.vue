<script setup lang="ts">
import { Copy, CopyPlus, Download, Ellipsis, GitCompareArrows, Image, Link, TextCursorInput, Trash2 } from '@lucide/vue'
import { type BuiltDeck, exportDeck, type SavedDeck } from '@playuniare/core/decks'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { copyText } from '@/components/clipboard'
import { askToConfirm } from '@/components/confirmation'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import UiMenuSeparator from '@/components/UiMenuSeparator.vue'
import { useTask } from '@/components/use-task'
import { useConfigStore } from '@/platform/config'
import { saveFile } from '@/platform/save-file'
import CompareDialog from './CompareDialog.vue'
import DeckPictureDialog from './DeckPictureDialog.vue'
import { useDeckToolsText } from './locales/deck-tools'
import { describeDeckFailure, useDeckText } from './locales/decks'
import RenameDeckDialog from './RenameDeckDialog.vue'
import { useDecksStore } from './store'
import { useDeckCopying } from './use-deck-copying'

const { deckId, deck } = defineProps<{ deckId: string; deck: BuiltDeck; variant?: 'secondary' }>()
const { t } = useDeckText()
const toolsText = useDeckToolsText()
const { linkTo } = useConfigStore()
const decks = useDecksStore()
const router = useRouter()
const { copy } = useDeckCopying()
const { run } = useTask(describeDeckFailure)
const openTool = shallowRef<'picture' | 'compare'>()
/** The deck as it was when its renaming began. */
const renamed = shallowRef<SavedDeck>()

function download(): void {
  // The byte order mark makes Windows programs read a Korean name as UTF-8.
  saveFile(`${deck.name}.txt`, `\ufeff${exportDeck(deck)}`, 'text/plain')
}

async function remove(): Promise<void> {
  const question = { title: t('deck.deleteTitle', { name: deck.name }), description: t('deck.deleteHint') }
  if (!(await askToConfirm({ ...question, confirmLabel: t('deck.delete'), isDanger: true }))) return
  await decks.remove(deckId)
  await router.replace('/decks')
}
</script>

<template>
  <UiMenu>
    <template #trigger>
      <UiIconButton :icon="Ellipsis" :label="t('deck.more', { name: deck.name })" :variant="variant" />
    </template>
    <UiMenuItem :icon="Link" @selected="copyText(linkTo(`/d/${deckId}`))">{{ t('deck.copyLink') }}</UiMenuItem>
    <UiMenuItem :icon="Copy" @selected="copyText(exportDeck(deck))">{{ t('deck.copyText') }}</UiMenuItem>
    <UiMenuItem :icon="Download" @selected="download">{{ t('deck.download') }}</UiMenuItem>
    <UiMenuItem :icon="Image" @selected="openTool = 'picture'">{{ toolsText.t('picture.open') }}</UiMenuItem>
    <UiMenuSeparator />
    <UiMenuItem :icon="GitCompareArrows" @selected="openTool = 'compare'">{{ toolsText.t('compare.open') }}</UiMenuItem>
    <UiMenuItem :icon="CopyPlus" @selected="copy(deck)">{{ toolsText.t('saveAsCopy') }}</UiMenuItem>
    <template v-if="decks.isMine(deckId)">
      <UiMenuItem :icon="TextCursorInput" @selected="renamed = decks.find(deckId)">{{ t('deck.rename') }}</UiMenuItem>
      <UiMenuItem :icon="Trash2" is-danger @selected="run(remove)">{{ t('deck.delete') }}</UiMenuItem>
    </template>
  </UiMenu>
  <DeckPictureDialog v-if="openTool === 'picture'" :deck="deck" @closed="openTool = undefined" />
  <CompareDialog v-if="openTool === 'compare'" :deck="deck" :deck-id="deckId" @closed="openTool = undefined" />
  <RenameDeckDialog v-if="renamed" :deck="renamed" @closed="renamed = undefined" />
</template>
