<script setup lang="ts">
import { Route, ScrollText, Swords, WalletCards, WifiOff } from '@lucide/vue'
import { at, awaitedSeats, knownPoints, publicPoints } from '@playuniare/core/island'
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'
import SeatBadge from '@/room/SeatBadge.vue'
import { useRoomStore } from '@/room/store'
import { useIslandText } from './locales/island'
import { useIsland } from './use-island'

/** It shows as much as its width allows, and opens the sheet that has the rest. */
const { seat } = defineProps<{ seat: number }>()
const { t } = useIslandText()
const store = useRoomStore()
const { island, sheet } = useIsland()

const points = computed(() => publicPoints(island.value, seat))
const hiddenPoints = computed(() => knownPoints(island.value, seat) - points.value)
const isAway = computed(() => !store.room?.seats[seat]?.bot && store.isAway(seat))
const counts = computed(() => {
  const { handSize, cards, knights, roadLength } = at(island.value.players, seat)
  const { longestRoad, largestArmy, options } = island.value
  const [hasArmy, hasRoad] = [largestArmy === seat, longestRoad === seat]
  const [award, folded] = ['rounded bg-ink px-0.5 text-sunken @max-[4.5rem]:hidden', '@max-[9rem]:hidden']
  return [
    {
      icon: WalletCards,
      value: handSize,
      label: t('counts.hand'),
      look: handSize > options.discardLimit && 'font-bold text-danger underline',
    },
    {
      icon: ScrollText,
      value: cards.length,
      label: t('counts.cards'),
      look: hasArmy || hasRoad ? folded : '@max-[4.5rem]:hidden',
    },
    {
      icon: Swords,
      value: knights,
      label: t(hasArmy ? 'awards.largestArmy' : 'counts.knights'),
      look: hasArmy ? award : folded,
    },
    {
      icon: Route,
      value: roadLength,
      label: t(hasRoad ? 'awards.longestRoad' : 'counts.road'),
      look: hasRoad ? [award, hasArmy && folded] : folded,
    },
  ]
})
</script>

<template>
  <li
    :data-player="seat"
    :aria-current="island.turn.seat === seat || undefined"
    class="@container"
    :style="{ '--tint': seatColor(seat) }"
  >
    <button
      type="button"
      class="grid h-11 w-full grid-cols-[minmax(0,1fr)_auto] content-center items-center gap-x-1 rounded-lg border-2 bg-raised px-1 text-left hover:bg-hover @[9rem]:h-13 @[9rem]:px-2"
      :class="awaitedSeats(island).includes(seat) ? 'border-(--tint)' : 'border-transparent'"
      @click="sheet = 'players'"
    >
      <SeatBadge :seat="seat" class="text-xs @max-[9rem]:hidden" />
      <span class="col-span-2 flex min-w-0 items-center gap-0.5 text-xs font-semibold text-(--tint) @[9rem]:hidden">
        <WifiOff v-if="isAway" class="size-3 shrink-0 text-warning" aria-hidden="true" /><bdi class="truncate">{{
          store.nameOf(seat)
        }}</bdi>
      </span>
      <span
        class="col-start-2 row-start-2 text-base leading-none font-black @[9rem]:row-start-1 @[9rem]:text-xl"
        :title="t('counts.points')"
        data-points
      >
        <span class="sr-only">{{ t('counts.points') }}</span>{{ points
        }}<span v-if="hiddenPoints > 0" class="text-2xs font-bold text-accent" :title="t('counts.hidden')"
          >+{{ hiddenPoints }}</span
        >
      </span>
      <span class="row-start-2 flex gap-x-1 text-xs text-ink-muted @[9rem]:col-span-2 @[9rem]:gap-x-2">
        <span
          v-for="{ icon, value, label, look } in counts"
          :key="label"
          class="flex items-center gap-px"
          :class="look"
          :title="label"
        >
          <component :is="icon" class="size-3" role="img" :aria-label="label" />{{ value }}
        </span>
      </span>
    </button>
  </li>
</template>
