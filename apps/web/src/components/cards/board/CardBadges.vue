<script setup lang="ts">
import { Layers, Lock, TriangleAlert } from '@lucide/vue'
import { useCardsText } from '@/locales/cards'
import { signed } from './describe-place'

defineProps<{
  bpChange: number
  beneathCount: number
  counters?: number
  staysResting?: boolean
  note?: string
  isOverLimit: boolean
}>()
const { t } = useCardsText()
</script>

<template>
  <span class="badges" aria-hidden="true">
    <span v-if="bpChange" class="chip text-on-accent lg:text-base" :class="bpChange > 0 ? 'bg-success' : 'bg-warning'">
      {{ signed(bpChange) }}
    </span>
    <span class="flex gap-1">
      <span v-if="beneathCount" class="chip bg-sunken"><Layers class="size-3" />{{ beneathCount }}</span>
      <span v-if="counters" class="chip bg-ink text-sunken">{{ counters }}</span>
      <span v-if="staysResting" class="chip bg-sunken"><Lock class="my-0.75 size-3" /></span>
    </span>
    <span v-if="note" class="line-clamp-2 max-w-full rounded bg-sunken px-1 text-2xs font-medium wrap-anywhere">
      {{ note }}
    </span>
    <span v-if="isOverLimit" class="chip bg-warning text-2xs whitespace-nowrap text-on-accent">
      <TriangleAlert class="size-3" />{{ t('card.overLimit') }}
    </span>
  </span>
</template>

<style scoped>
.badges {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.25rem;
  font-size: var(--text-xs);
  font-weight: 700;
  line-height: 1rem;
  pointer-events: none;
}
.chip {
  display: flex;
  align-items: center;
  gap: 0.125rem;
  padding: 1px 0.375rem;
  border-radius: 1rem;
  box-shadow: var(--shadow-card);
}
</style>
