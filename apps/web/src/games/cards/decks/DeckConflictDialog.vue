<script setup lang="ts">
import type { Deck, DeckEntry } from '@playuniare/core/decks'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useCatalogStore } from '../faces/catalog'
import { useDeckText } from './locales/decks'

type Lists = Omit<Deck, 'name'>

/** Asks what becomes of edits that could not be saved. With no `newer` list, the deck is gone. */
const { mine, newer } = defineProps<{ mine: Lists; newer?: Lists; isBusy: boolean }>()
defineEmits<{ 'copy-chosen': []; 'replace-chosen': []; 'discard-chosen': []; closed: [] }>()
const { t } = useDeckText()
const { nameOf } = useCatalogStore()

const differences = computed(() => {
  const entriesOf = (lists?: Lists): DeckEntry[] => (lists ? [...lists.cards, ...lists.actionPointCards] : [])
  const countIn = (lists: Lists | undefined, image: string): number =>
    entriesOf(lists).find(({ imageFileName }) => imageFileName === image)?.count ?? 0
  const numbers = new Map([mine, newer].flatMap(entriesOf).map((entry) => [entry.imageFileName, entry.cardNumber]))
  return [...numbers]
    .map(([image, cardNumber]) => ({ image, cardNumber, mine: countIn(mine, image), newer: countIn(newer, image) }))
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
          <tr v-for="row in differences" :key="row.image" class="border-t border-line">
            <th scope="row" class="truncate py-1.5 text-left font-normal">{{ nameOf(row.cardNumber) }}</th>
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
