<script setup lang="ts">
import { cardColors, cardKinds, TOP_CHARTED_COST, triggers } from '@playuniare/core/decks'
import { range, uniq, uniqBy } from 'es-toolkit'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import UiSelect from '@/components/UiSelect.vue'
import { locale } from '@/platform/locales/i18n'
import { useCardFaceText } from '../faces/locales/card-face'
import { TRIGGER_ICONS } from '../faces/trigger-icons'
import FilterChips from './FilterChips.vue'
import { costOf, type Filters, NO_FILTERS, triggerOf } from './filters'
import { useLibraryText } from './locales/library'
import type { ShelvedCard } from './store'

interface Option {
  value: string
  label: string
}

/** It offers only what some card of the chosen title has. */
const { cards } = defineProps<{ cards: ShelvedCard[]; shownCount: number }>()
defineEmits<{ closed: [] }>()
const filters = defineModel<Filters>({ required: true })
const { t } = useLibraryText()
const faceText = useCardFaceText()
const SWATCHES = {
  red: 'bg-red-500',
  blue: 'bg-blue-500',
  green: 'bg-green-500',
  yellow: 'bg-yellow-300',
  purple: 'bg-purple-500',
}

const choices = computed(() => {
  const { title } = filters.value
  const ofTitle = cards.filter((card) => !title || card.title === title)
  const present = <Value,>(values: readonly Value[], valueOf: (card: ShelvedCard) => unknown): Value[] =>
    values.filter((value) => ofTitle.some((card) => valueOf(card) === value))
  const traits = uniqBy(
    ofTitle.flatMap((card) => card.traits ?? []),
    ({ en }) => en,
  )
  const listOf = (options: Option[]): Option[] => [
    { value: '', label: t('filters.any') },
    ...options.sort((one, other) => one.label.localeCompare(other.label)),
  ]
  return {
    sets: listOf(uniq(ofTitle.flatMap(({ set }) => set || [])).map((set) => ({ value: set, label: set }))),
    traits: listOf(traits.map((trait) => ({ value: trait.en, label: trait[locale.value] }))),
    colors: present(cardColors, ({ color }) => color),
    kinds: present(cardKinds, ({ kind }) => kind),
    costs: present(range(TOP_CHARTED_COST + 1), costOf),
    triggers: present([...triggers, 'none' as const], triggerOf),
  }
})

function change(changes: Partial<Filters>): void {
  filters.value = { ...filters.value, ...changes }
}
</script>

<template>
  <UiDialog open :title="t('filters.open')" @update:open="$emit('closed')">
    <div class="grid grid-cols-1 gap-4">
      <div class="flex gap-2 *:flex-1">
        <UiSelect
          :model-value="filters.set"
          :label="t('filters.set')"
          :options="choices.sets"
          @update:model-value="change({ set: $event })"
        />
        <UiSelect
          v-if="choices.traits.length > 1"
          :model-value="filters.trait"
          :label="t('filters.trait')"
          :options="choices.traits"
          @update:model-value="change({ trait: $event })"
        />
      </div>
      <FilterChips
        v-slot="{ value }"
        :model-value="filters.colors"
        :label="t('filters.colors')"
        :choices="choices.colors"
        @update:model-value="change({ colors: $event })"
      >
        <span class="size-3 rounded-full ring ring-sunken" :class="SWATCHES[value]" />{{ t(`colors.${value}`) }}
      </FilterChips>
      <FilterChips
        v-slot="{ value }"
        :model-value="filters.kinds"
        :label="t('filters.kinds')"
        :choices="choices.kinds"
        @update:model-value="change({ kinds: $event })"
      >
        {{ faceText.t(`kinds.${value}`) }}
      </FilterChips>
      <FilterChips
        v-slot="{ value }"
        :model-value="filters.costs"
        :label="t('filters.costs')"
        :choices="choices.costs"
        @update:model-value="change({ costs: $event })"
      >
        {{ value === TOP_CHARTED_COST ? t('filters.topCost', { cost: value }) : value }}
      </FilterChips>
      <FilterChips
        v-slot="{ value }"
        :model-value="filters.triggers"
        :label="t('filters.triggers')"
        :choices="choices.triggers"
        @update:model-value="change({ triggers: $event })"
      >
        <component :is="TRIGGER_ICONS[value]" v-if="value !== 'none'" class="size-4" aria-hidden="true" />
        {{ faceText.t(`triggers.${value}`) }}
      </FilterChips>
    </div>
    <template #footer>
      <UiButton variant="ghost" @click="filters = { ...NO_FILTERS, title: filters.title }">
        {{ t('filters.clear') }}
      </UiButton>
      <UiButton variant="primary" class="max-sm:flex-1" @click="$emit('closed')">
        {{ t('filters.show', { count: shownCount }) }}
      </UiButton>
    </template>
  </UiDialog>
</template>
