<script setup lang="ts">
import { Ellipsis, X } from '@lucide/vue'
import { computed } from 'vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiMenu from '@/components/UiMenu.vue'
import { action } from '../actions/action'
import { useCardActions } from '../actions/use-card-actions'
import { useCardsText } from '../locales/cards'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import ActionMenuItems from './ActionMenuItems.vue'

const { width } = defineProps<{ width: number }>()
const { t } = useCardsText()
const { isOwn } = useTable()
const { selected, isAdding, clear } = useSelection()
const { groupsFor, likeliestFor } = useCardActions()

const BUTTON_WIDTH = 56
const FIXED_WIDTH = 96
const likeliest = computed(() =>
  likeliestFor(selected.value).slice(0, Math.floor((width - FIXED_WIDTH) / BUTTON_WIDTH)),
)
const canChange = computed(() => selected.value.every(isOwn))
const groups = computed(() => [[action('selectMore', () => (isAdding.value = true))], ...groupsFor(selected.value)])
</script>

<template>
  <div
    role="toolbar"
    :aria-label="t('selection.label')"
    class="flex min-w-0 flex-1 animate-fade-in items-center justify-center"
  >
    <button
      v-for="entry in likeliest"
      :key="entry.id"
      type="button"
      :data-action="entry.id"
      :title="entry.shortcut ? `${entry.label} (${entry.shortcut})` : entry.label"
      class="flex h-11 max-w-22 min-w-0 flex-1 flex-col items-center justify-center gap-0.5 rounded-control text-2xs font-semibold whitespace-nowrap hover:bg-hover"
      @click="entry.run"
    >
      <component :is="entry.icon" class="size-5 text-accent" aria-hidden="true" />
      {{ entry.shortLabel }}
    </button>
    <UiMenu v-if="canChange">
      <template #trigger><UiIconButton :icon="Ellipsis" :label="t('selection.more')" /></template>
      <ActionMenuItems :groups="groups" />
    </UiMenu>
    <UiIconButton :icon="X" :label="t('selection.clear')" @click="clear">
      <span
        v-if="isAdding || selected.length > 1"
        class="absolute top-0 right-0 min-w-4 rounded-full bg-accent text-2xs font-bold text-on-accent"
      >
        {{ selected.length }}
      </span>
    </UiIconButton>
  </div>
</template>
