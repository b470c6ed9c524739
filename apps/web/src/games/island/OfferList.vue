<script setup lang="ts">
import { computed } from 'vue'
import { useIslandText } from './locales/island'
import OfferCard from './OfferCard.vue'
import { useIsland } from './use-island'

const { t } = useIslandText()
const { island, ownSeat } = useIsland()
/** Those that want an answer come first, oldest first, since only the first may be in sight. */
const offers = computed(() =>
  island.value.offers
    .filter(({ declined }) => ownSeat.value === undefined || !declined.includes(ownSeat.value))
    .sort((left, right) => Number(left.seat === ownSeat.value) - Number(right.seat === ownSeat.value)),
)
</script>

<template>
  <div
    v-if="offers.length > 0"
    role="group"
    tabindex="0"
    :aria-label="t('trade.offers')"
    class="flex shrink-0 gap-1.5 overflow-auto px-2 pb-2 -outline-offset-2"
  >
    <OfferCard v-for="offer in offers" :key="offer.offerId" :offer="offer" />
  </div>
</template>
