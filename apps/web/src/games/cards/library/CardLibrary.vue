<script setup lang="ts">
import { SearchX, SlidersHorizontal } from '@lucide/vue'
import { uniq } from 'es-toolkit'
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiNotice from '@/components/UiNotice.vue'
import UiSelect from '@/components/UiSelect.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useCommonText } from '@/platform/locales/common'
import type { PicturedCard } from '../faces/catalog'
import { countFilters, NO_FILTERS } from './filters'
import FiltersDialog from './FiltersDialog.vue'
import LibraryGrid from './LibraryGrid.vue'
import { useLibraryText } from './locales/library'
import { type ShelvedCard, useLibraryStore } from './store'
import { useBrowsing } from './use-browsing'

/** `firstCard` is the number of a card whose title it opens at. */
const { firstCard } = defineProps<{ firstCard?: string }>()
/** Enter was pressed on a whole number, or on a search that found one card. */
const emit = defineEmits<{ 'card-entered': [card: PicturedCard] }>()
defineSlots<{
  default(tile: { card: ShelvedCard; among: ShelvedCard[] }): unknown
  /** What can be done with a whole number that the library lacks. */
  unknown?(typed: { card: PicturedCard }): unknown
}>()
const { t } = useLibraryText()
const common = useCommonText()
const library = useLibraryStore()
const { query, filters, offered, sections, shown, typed } = useBrowsing(firstCard)
const isFiltering = ref(false)
const hiddenFilterCount = computed(() => countFilters({ ...filters.value, title: '' }))
const titles = computed(() => [
  { value: '', label: t('filters.allTitles') },
  ...uniq(offered.value.map(({ title }) => title)).map((title) => ({ value: title, label: title })),
])

function enter(): void {
  const [found] = shown.value
  const typedArt =
    found && library.artsOf(found.cardNumber).find((art) => art.imageFileName === typed.value?.imageFileName)
  const card = typedArt ?? (typed.value || shown.value.length === 1 ? found : undefined) ?? typed.value
  if (card) emit('card-entered', card)
}
</script>

<template>
  <section class="flex min-h-0 min-w-0 flex-col" :aria-label="t('title')">
    <form role="search" class="flex gap-2 px-3 pt-2 pb-1 sm:px-4" @submit.prevent="enter">
      <!-- Bound to the input event, which also fires while a Korean syllable is being composed. -->
      <div class="min-w-0 flex-1">
        <UiTextField
          v-model="query"
          type="search"
          :label="t('search')"
          :placeholder="t(library.hasFacts ? 'byAnything' : 'byNumber')"
          is-label-hidden
          autocapitalize="off"
          spellcheck="false"
          @input="query = $event.target.value"
        />
      </div>
      <UiSelect
        :model-value="filters.title"
        :label="t('filters.title')"
        :options="titles"
        is-label-hidden
        class="w-27 shrink-0 sm:w-32"
        @update:model-value="filters = { ...NO_FILTERS, title: $event }"
      />
      <UiIconButton
        :icon="SlidersHorizontal"
        :label="t('filters.open')"
        :variant="hiddenFilterCount > 0 ? 'primary' : 'secondary'"
        @click="isFiltering = true"
      >
        <b v-if="hiddenFilterCount > 0" class="absolute top-0.5 right-1 text-2xs">{{ hiddenFilterCount }}</b>
      </UiIconButton>
    </form>
    <p v-if="library.failure" role="alert" class="flex items-center gap-3 px-3 py-1 text-xs text-warning sm:px-4">
      {{ library.failure }}
      <UiButton size="sm" @click="library.load">{{ common.t('retry') }}</UiButton>
    </p>
    <p
      v-else-if="library.hasOnlySamples && !library.isLoading && !query"
      class="px-3 pt-1 text-xs text-ink-muted sm:px-4"
    >
      {{ t('onlySamples') }} {{ $slots.unknown && t('typeNumber') }}
    </p>
    <p role="status" class="sr-only">{{ query && t('count', { count: shown.length }) }}</p>
    <UiNotice v-if="library.isLoading" :title="t('loading')" />
    <div v-else-if="shown.length === 0" class="overflow-y-auto">
      <UiNotice
        v-if="typed"
        :icon="SearchX"
        :title="t('empty.unknown', { number: typed.cardNumber })"
        :hint="t('empty.unknownHint')"
        class="py-4!"
      >
        <slot name="unknown" :card="typed" />
      </UiNotice>
      <UiNotice
        v-else-if="countFilters(filters) > 0"
        :icon="SearchX"
        :title="t('empty.title')"
        :hint="t('empty.filtered')"
      >
        <UiButton @click="filters = NO_FILTERS">{{ t('filters.clear') }}</UiButton>
      </UiNotice>
      <UiNotice
        v-else
        :icon="SearchX"
        :title="t('empty.title')"
        :hint="t(library.hasFacts ? 'empty.words' : 'empty.numbers')"
      />
    </div>
    <LibraryGrid v-else v-slot="{ card }" :sections="sections" class="min-h-0 flex-1">
      <slot :card="card" :among="shown" />
    </LibraryGrid>
    <FiltersDialog
      v-if="isFiltering"
      v-model="filters"
      :cards="offered"
      :shown-count="shown.length"
      @closed="isFiltering = false"
    />
  </section>
</template>
