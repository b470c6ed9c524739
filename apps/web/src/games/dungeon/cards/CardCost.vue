<script setup lang="ts">
import { type CardName, cardOf, costOf, type Holder } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import { useDungeonText } from '../locales/dungeon'

/** With a `holder` it is what the card costs now. A changed cost has another colour and another shape. */
const { card, holder } = defineProps<{ card: CardName; holder?: Holder }>()
const { t } = useDungeonText()
const cost = computed(() => {
  const printed = cardOf(card).cost
  if (printed === null) return undefined
  if (printed === 'x') return { shown: 'X', change: 0 }
  const hero = holder?.view.heroes[holder.seat]
  const now = (holder && hero && costOf(holder.view, hero, { instanceId: 0, ...card })) ?? printed
  return { shown: now, change: now - printed }
})
const look = computed(() => {
  const change = cost.value?.change ?? 0
  if (change === 0) return 'rounded-full bg-accent-strong'
  return change < 0 ? 'rounded-t-[20%] rounded-b-[50%] bg-success' : 'rounded-t-[50%] rounded-b-[20%] bg-danger'
})
</script>

<template>
  <span
    v-if="cost"
    role="img"
    data-cost
    :aria-label="t('cost', { energy: cost.shown })"
    class="grid shrink-0 place-items-center border border-black/60 leading-none font-black text-on-accent shadow-card"
    :class="look"
    >{{ cost.shown }}</span
  >
</template>
