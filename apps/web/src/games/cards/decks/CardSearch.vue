<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { type DeckEntry, entryOf, readPrinting } from '@playuniare/core/decks'
import { computed, ref } from 'vue'
import UiTextField from '@/components/UiTextField.vue'
import CardFace from '../faces/CardFace.vue'
import { useCatalogStore } from '../faces/catalog'
import { useDeckText } from './locales/decks'

const MAX_RESULTS = 20

defineEmits<{ 'card-added': [entry: DeckEntry] }>()
const { t } = useDeckText()
const catalog = useCatalogStore()
const query = ref('')

const results = computed(() => {
  const found = catalog.search(query.value, MAX_RESULTS).map(({ cardNumber }) => cardNumber)
  const entries = [query.value, ...found]
    .map(readPrinting)
    .flatMap((printing) => (printing ? [entryOf(printing, 1)] : []))
  return [...new Map(entries.map((entry) => [entry.imageFileName, entry])).values()]
})
</script>

<template>
  <form role="search" @submit.prevent="results[0] && $emit('card-added', results[0])">
    <!-- Bound to the input event, which also fires while a Korean syllable is being composed. -->
    <UiTextField
      v-model="query"
      type="search"
      :label="t('editor.add')"
      :hint="query.trim() && results.length === 0 ? t('editor.noMatch') : t('editor.addHint')"
      spellcheck="false"
      @input="query = $event.target.value"
    />
    <ul v-if="results.length > 0" class="-mx-2 mt-2 max-h-80 overflow-y-auto p-1">
      <li v-for="entry in results" :key="entry.imageFileName">
        <button
          type="button"
          class="relative flex w-full items-center gap-3 rounded-control p-1.5 text-left hover:bg-hover"
          @click="$emit('card-added', entry)"
        >
          <span class="sr-only">{{ t('editor.addCard', { name: catalog.nameOf(entry.cardNumber) }) }}</span>
          <span class="w-11 shrink-0" aria-hidden="true"><CardFace :card="entry" /></span>
          <span class="min-w-0 flex-1" aria-hidden="true">
            <span class="block truncate text-sm font-semibold">{{ catalog.nameOf(entry.cardNumber) }}</span>
            <span v-if="catalog.infoOf(entry.cardNumber)" class="text-xs text-ink-muted">{{ entry.cardNumber }}</span>
          </span>
          <Plus class="size-5 shrink-0 text-accent" aria-hidden="true" />
        </button>
      </li>
    </ul>
  </form>
</template>
