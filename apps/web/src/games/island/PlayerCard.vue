<script setup lang="ts">
import { Route, ScrollText, Swords, WalletCards } from '@lucide/vue'
import { at, awaitedSeats, knownPoints } from '@playuniare/core/island'
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'
import SeatBadge from '@/room/SeatBadge.vue'
import { useIslandText } from './locales/island'
import { useIsland } from './use-island'

const { seat } = defineProps<{ seat: number }>()
const { t } = useIslandText()
const { island } = useIsland()

const counts = computed(() => {
  const { handSize, cards, knights, roadLength } = at(island.value.players, seat)
  const { longestRoad, largestArmy, options } = island.value
  const [hasArmy, hasRoad] = [largestArmy === seat, longestRoad === seat]
  const award = 'rounded bg-ink px-1 text-sunken'
  return [
    {
      icon: WalletCards,
      value: handSize,
      label: t('counts.hand'),
      look: handSize > options.discardLimit && 'font-bold text-danger underline',
    },
    { icon: ScrollText, value: cards.length, label: t('counts.cards') },
    {
      icon: Swords,
      value: knights,
      label: t(hasArmy ? 'awards.largestArmy' : 'counts.knights'),
      look: hasArmy && award,
    },
    {
      icon: Route,
      value: roadLength,
      label: t(hasRoad ? 'awards.longestRoad' : 'counts.road'),
      look: hasRoad && award,
    },
  ]
})
</script>

<template>
  <li
    :data-player="seat"
    :aria-current="island.turn.seat === seat || undefined"
    class="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-1 gap-y-0.5 rounded-control border-2 bg-raised px-2 py-1 text-sm border-(--tint)"
    :style="{ '--tint': awaitedSeats(island).includes(seat) ? seatColor(seat) : 'transparent' }"
  >
    <SeatBadge :seat="seat" />
    <p class="row-span-2 text-xl font-black" :title="t('counts.points')" data-points>
      <span class="sr-only">{{ t('counts.points') }}</span>{{ knownPoints(island, seat) }}
    </p>
    <p class="flex gap-x-2 text-xs text-ink-muted">
      <span
        v-for="{ icon, value, label, look } in counts"
        :key="label"
        class="flex items-center gap-0.5"
        :class="look"
        :title="label"
      >
        <component :is="icon" class="size-3.5" role="img" :aria-label="label" />{{ value }}
      </span>
    </p>
  </li>
</template>
