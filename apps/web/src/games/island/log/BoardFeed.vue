<script setup lang="ts">
import type { HistoryEntry } from '@playuniare/core/protocol'
import { refAutoReset, useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { useRoomStore } from '@/room/store'
import IslandSentence from './IslandSentence.vue'
import { feedLinesOf } from './log-lines'

/** It lies over the sea, and on a small screen over the coast, so it clears itself when nothing has happened. */
const SHOWN_MS = 7000
const store = useRoomStore()
const isCramped = useMediaQuery('(max-height: 700px) and (orientation: portrait)')
const entries = refAutoReset<HistoryEntry[]>([], SHOWN_MS)

store.onEntry((entry) => {
  if (feedLinesOf(entry, store).length > 0) entries.value = [...entries.value, entry].slice(isCramped.value ? -2 : -4)
})
const items = computed(() => entries.value.map((entry) => ({ seq: entry.seq, lines: feedLinesOf(entry, store) })))
</script>

<template>
  <div
    class="pointer-events-none relative flex max-w-sm min-w-0 flex-col items-start gap-px self-start p-1 text-2xs portrait:pr-13 lg:p-2 lg:text-sm"
    aria-hidden="true"
    data-feed
  >
    <div
      v-for="{ seq, lines } in items"
      :key="seq"
      class="flex animate-fade-in flex-wrap items-center gap-x-2 rounded-lg bg-sunken/85 px-1.5 py-px lg:flex-col lg:items-start"
    >
      <IslandSentence v-for="(line, order) in lines" :key="order" :line="line" />
    </div>
  </div>
</template>
