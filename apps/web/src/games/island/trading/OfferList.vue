<script setup lang="ts">
import { isIslandEvent, unansweredSeats } from '@playuniare/core/island'
import { computed, watch } from 'vue'
import { topShelf } from '@/components/pinned'
import { showToast } from '@/components/toasts'
import { useRoomStore } from '@/room/store'
import { useTradeText } from '../locales/trade'
import { useIsland } from '../use-island'
import OfferCard from './OfferCard.vue'

const { t } = useTradeText()
const store = useRoomStore()
const { island, ownSeat } = useIsland()

/** A player sees their own offer and those put to them. The oldest is lowest, so a new one moves no other. */
const offers = computed(() => {
  const seat = ownSeat.value
  return island.value.offers.filter((offer) => seat === undefined || offer.seat === seat || offer.asked.includes(seat))
})

/** An open sheet takes in the offers that wait for this player, and has no room for the rest. */
const shown = computed(() =>
  offers.value.filter((offer) => !topShelf.value || unansweredSeats(offer).some((seat) => seat === ownSeat.value)),
)

// A counter-offer goes when it is declined, so its maker is told.
let ownOfferId: number | undefined
watch(offers, (open) => (ownOfferId = open.find(({ seat }) => seat === ownSeat.value)?.offerId ?? ownOfferId), {
  immediate: true,
})
store.onEntry(({ events }) => {
  for (const event of events.filter(isIslandEvent))
    if (event.type === 'offer-answered' && event.offerId === ownOfferId && event.seat === island.value.turn.seat)
      showToast(t('declined', { name: store.nameOf(event.seat) }))
})
</script>

<template>
  <Teleport :to="topShelf ?? 'body'" :disabled="!topShelf">
    <div
      v-if="shown.length > 0"
      role="group"
      tabindex="0"
      :aria-label="t('offers')"
      class="pointer-events-auto flex flex-col-reverse gap-0.5 overflow-y-auto p-1 -outline-offset-2"
      :class="{ '-m-1 max-h-[22dvh]': topShelf }"
    >
      <OfferCard v-for="offer in shown" :key="offer.offerId" :offer="offer" />
    </div>
  </Teleport>
</template>
