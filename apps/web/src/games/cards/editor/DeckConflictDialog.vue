<script setup lang="ts">
import { type BuiltDeck, dealtEntriesOf, type DeckEntry } from '@playuniare/core/decks'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useDeckText } from '../decks/locales/decks'
import { useCatalogStore } from '../faces/catalog'
import { useEditorText } from './locales/editor'

/** Asks what becomes of edits that could not be saved. With no `newer` deck, it is gone. */
const { mine, newer } = defineProps<{ mine: BuiltDeck; newer?: BuiltDeck; isBusy: boolean }>()
defineEmits<{ 'copy-chosen': []; 'replace-chosen': []; 'discard-chosen': []; closed: [] }>()
const { t } = useDeckText()
const editorText = useEditorText()
const { nameOf } = useCatalogStore()

/** One row of the table: what it is about, and how to read that from a deck. */
type Fact = [label: string, valueIn: (deck: BuiltDeck) => string | number]

function countsOf(decks: BuiltDeck[], entriesOf: (deck: BuiltDeck) => DeckEntry[], prefix = ''): Fact[] {
  const numbers = new Map(decks.flatMap(entriesOf).map((entry) => [entry.imageFileName, entry.cardNumber]))
  return [...numbers].map(([image, cardNumber]) => [
    prefix + nameOf(cardNumber),
    (deck) => entriesOf(deck).find(({ imageFileName }) => imageFileName === image)?.count ?? 0,
  ])
}

function coverOf(deck: BuiltDeck): string {
  const cover = dealtEntriesOf(deck).find(({ imageFileName }) => imageFileName === deck.coverImageFileName)
  return cover ? nameOf(cover.cardNumber) : '–'
}

const differences = computed(() => {
  if (!newer) return []
  const facts: Fact[] = [
    [t('deck.name'), ({ name }) => name],
    [editorText.t('cover'), coverOf],
    ...countsOf([mine, newer], dealtEntriesOf),
    ...countsOf([mine, newer], ({ spareCards }) => spareCards, `${editorText.t('spare')} · `),
  ]
  return facts
    .map(([label, valueIn]) => ({ label, mine: valueIn(mine), newer: valueIn(newer) }))
    .filter((row) => row.mine !== row.newer)
})
</script>

<template>
  <UiDialog
    open
    :title="t(newer ? 'conflict.title' : 'conflict.goneTitle')"
    :description="t(newer ? 'conflict.hint' : 'conflict.goneHint')"
    @update:open="$emit('closed')"
  >
    <template v-if="newer" #default>
      <table class="w-full table-fixed text-sm" tabindex="0">
        <thead class="text-xs text-ink-muted">
          <tr>
            <th scope="col" class="pb-1.5 text-left font-medium">{{ t('conflict.card') }}</th>
            <th scope="col" class="w-20 pb-1.5 text-right font-medium">{{ t('conflict.newer') }}</th>
            <th scope="col" class="w-20 pb-1.5 text-right font-medium">{{ t('conflict.mine') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, index) in differences" :key="index" class="border-t border-line">
            <th scope="row" class="truncate py-1.5 text-left font-normal">{{ row.label }}</th>
            <td class="text-right text-ink-muted">{{ row.newer }}</td>
            <td class="text-right font-bold">{{ row.mine }}</td>
          </tr>
        </tbody>
      </table>
    </template>
    <template #footer>
      <UiButton
        variant="primary"
        :is-busy="isBusy"
        class="w-full short:w-auto short:flex-1"
        @click="$emit('copy-chosen')"
      >
        {{ t('conflict.copy') }}
      </UiButton>
      <UiButton v-if="newer" :disabled="isBusy" class="flex-1" @click="$emit('replace-chosen')">
        {{ t('conflict.replace') }}
      </UiButton>
      <UiButton :disabled="isBusy" class="flex-1" @click="$emit('discard-chosen')">
        {{ t('conflict.discard') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
