<script setup lang="ts">
import { Layers, Lock, TriangleAlert } from '@lucide/vue'
import { bpChangeOf, type ReadonlyCard } from '@playuniare/core/cards'
import { computed } from 'vue'
import { useCardsText } from '@/locales/cards'
import { signed } from './describe-place'

const { card } = defineProps<{ card: ReadonlyCard; beneathCount: number; isOverLimit: boolean }>()
const { t } = useCardsText()
const bpChange = computed(() => bpChangeOf(card))
const CHIP = 'flex items-center gap-0.5 rounded-full px-1.5 py-px shadow-card'
</script>

<template>
  <span
    class="pointer-events-none absolute inset-0 flex flex-col items-center justify-center gap-1 text-xs font-bold"
    aria-hidden="true"
  >
    <span
      v-if="bpChange"
      class="text-on-accent lg:text-base"
      :class="[CHIP, bpChange > 0 ? 'bg-success' : 'bg-warning']"
    >
      {{ signed(bpChange) }}
    </span>
    <span class="flex gap-1">
      <span v-if="beneathCount" class="bg-sunken" :class="CHIP"><Layers class="size-3" />{{ beneathCount }}</span>
      <span v-if="card.marks?.counters" class="bg-ink text-sunken" :class="CHIP">{{ card.marks.counters }}</span>
      <span v-if="card.marks?.staysResting" class="bg-sunken py-1" :class="CHIP"><Lock class="size-3" /></span>
    </span>
    <span
      v-if="card.marks?.note"
      class="line-clamp-2 max-w-full rounded bg-sunken px-1 text-2xs font-medium wrap-anywhere"
    >
      {{ card.marks.note }}
    </span>
    <span v-if="isOverLimit" class="bg-warning text-2xs whitespace-nowrap text-on-accent" :class="CHIP">
      <TriangleAlert class="size-3" />{{ t('card.overLimit') }}
    </span>
  </span>
</template>
