<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useRecordsText } from '@/replay/locales/records'
import type { GameGroup, Tally } from './game-groups'

const FIRST_SHOWN = 4

const { groups } = defineProps<{ title: string; groups: readonly GameGroup[] }>()
/** The key of the group that the list is narrowed to. */
const chosen = defineModel<string | undefined>({ required: true })
const { t } = useRecordsText()
const isExpanded = ref(false)
const rated = computed(() => groups.filter(({ tally }) => tally.count > 0))
const shown = computed(() =>
  rated.value.filter(({ key }, index) => isExpanded.value || index < FIRST_SHOWN || key === chosen.value),
)
const percentOf = ({ won, count }: Tally): string => `${Math.round((won / count) * 100)}%`
</script>

<template>
  <section class="panel min-w-0 p-2" :aria-label="title">
    <h2 class="px-3 pt-2 pb-1 eyebrow">{{ title }}</h2>
    <button
      v-for="{ key, label, tally } in shown"
      :key="key"
      type="button"
      class="block min-h-11 w-full rounded-control px-3 py-2 text-left text-sm hover:bg-raised aria-pressed:bg-hover"
      :aria-pressed="key === chosen"
      @click="chosen = key === chosen ? undefined : key"
    >
      <span class="flex items-baseline gap-2">
        <Check v-if="key === chosen" class="size-4 shrink-0 self-center text-accent" aria-hidden="true" />
        <span class="line-clamp-2 min-w-0 flex-1 font-semibold" :title="label">{{ label }}</span>
        <span class="shrink-0 text-xs text-ink-muted">{{ t('rates.games', { count: tally.count }) }}</span>
        <b class="w-13 shrink-0 text-right text-base whitespace-nowrap">{{ percentOf(tally) }}</b>
      </span>
      <span class="mt-1 block h-1.5 rounded-full bg-line-strong" aria-hidden="true">
        <span class="block h-full rounded-full bg-success" :style="{ width: percentOf(tally) }" />
      </span>
    </button>
    <p v-if="rated.length === 0" class="px-3 py-2 text-sm text-ink-muted">{{ t('rates.none') }}</p>
    <UiButton
      v-if="rated.length > FIRST_SHOWN"
      variant="ghost"
      size="sm"
      class="w-full"
      :aria-expanded="isExpanded"
      @click="isExpanded = !isExpanded"
    >
      {{ isExpanded ? t('rates.fewer') : t('rates.all', { count: rated.length }) }}
    </UiButton>
  </section>
</template>
