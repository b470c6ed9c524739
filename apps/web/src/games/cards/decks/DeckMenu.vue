<script setup lang="ts">
import { Copy, Download, Ellipsis, Link, TextCursorInput, Trash2 } from '@lucide/vue'
import { type Deck, exportDeck, type SavedDeck } from '@playuniare/core/decks'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { copyText } from '@/components/clipboard'
import { askToConfirm } from '@/components/confirmation'
import { showToast } from '@/components/toasts'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import UiMenuItem from '@/components/UiMenuItem.vue'
import UiMenuSeparator from '@/components/UiMenuSeparator.vue'
import { useConfigStore } from '@/platform/config'
import { saveFile } from '@/platform/save-file'
import { describeDeckFailure, useDeckText } from './locales/decks'
import RenameDeckDialog from './RenameDeckDialog.vue'
import { useDecksStore } from './store'

const { deckId, deck } = defineProps<{ deckId: string; deck: Deck; variant?: 'secondary' }>()
const { t } = useDeckText()
const { linkTo } = useConfigStore()
const decks = useDecksStore()
const router = useRouter()
/** The deck as it was when its renaming began. */
const renamed = shallowRef<SavedDeck>()

function download(): void {
  // The byte order mark makes Windows programs read a Korean name as UTF-8.
  saveFile(`${deck.name}.txt`, `\ufeff${exportDeck(deck)}`, 'text/plain')
}

async function remove(): Promise<void> {
  const question = { title: t('deck.deleteTitle', { name: deck.name }), description: t('deck.deleteHint') }
  if (!(await askToConfirm({ ...question, confirmLabel: t('deck.delete'), isDanger: true }))) return
  await decks.remove(deckId).then(
    () => router.replace('/decks'),
    (error: unknown) => showToast(describeDeckFailure(error), { tone: 'danger' }),
  )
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
    <template v-if="decks.isMine(deckId)">
      <UiMenuSeparator />
      <UiMenuItem :icon="TextCursorInput" @selected="renamed = decks.find(deckId)">{{ t('deck.rename') }}</UiMenuItem>
      <UiMenuItem :icon="Trash2" is-danger @selected="remove">{{ t('deck.delete') }}</UiMenuItem>
    </template>
  </UiMenu>
  <RenameDeckDialog v-if="renamed" :deck="renamed" @closed="renamed = undefined" />
</template>
