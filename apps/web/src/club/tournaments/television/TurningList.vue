<script setup lang="ts" generic="Item">
import { useInterval } from '@vueuse/core'
import { computed } from 'vue'
import { useTournamentText } from '../locales/tournaments'

const ROWS_PER_PAGE = 10
const PAGE_MS = 8000

/** Nobody scrolls a television, so a long list turns its own pages. */
const { items, columnCount = 1 } = defineProps<{
  title: string
  items: readonly Item[]
  legend?: string
  columnCount?: 1 | 2
}>()
defineSlots<{ default(row: { item: Item }): unknown }>()
const { t } = useTournamentText()
const turnCount = useInterval(PAGE_MS)
const pageSize = computed(() => ROWS_PER_PAGE * columnCount)
const pageCount = computed(() => Math.max(1, Math.ceil(items.length / pageSize.value)))
const page = computed(() => turnCount.value % pageCount.value)
const shown = computed(() => items.slice(page.value * pageSize.value, (page.value + 1) * pageSize.value))
</script>

<template>
  <section class="panel flex min-h-0 min-w-0 flex-col px-[1em] py-[0.6em]">
    <div class="flex items-baseline gap-[0.8em] pb-[0.3em] text-[0.8em] font-bold text-ink-muted">
      <h2>{{ title }}</h2>
      <span v-if="pageCount > 1">{{ t('television.page', { number: page + 1, count: pageCount }) }}</span>
      <span v-if="legend" class="ml-auto text-[0.75em] font-medium">{{ legend }}</span>
    </div>
    <ul :key="page" class="grid min-h-0 flex-1 animate-fade-in auto-cols-fr grid-flow-col grid-rows-10 gap-x-[1em]">
      <li
        v-for="(item, index) in shown"
        :key="index"
        class="flex min-w-0 items-center gap-[0.6em] border-t border-line"
      >
        <slot :item="item" />
      </li>
    </ul>
  </section>
</template>
