<script setup lang="ts">
import { Check, Hourglass, X } from '@lucide/vue'
import { covers, type ReadonlyOffer, type Terms } from '@playuniare/core/island'
import { useIntersectionObserver } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { seatColor } from '@/components/seat-color'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import { useRoomStore } from '@/room/store'
import { useTradeText } from '../locales/trade'
import { useIsland } from '../use-island'
import OfferAnswers from './OfferAnswers.vue'
import TradeTerms from './TradeTerms.vue'

const { offer } = defineProps<{ offer: ReadonlyOffer }>()
const { t } = useTradeText()
const store = useRoomStore()
const { ownSeat, hand, send } = useIsland()
const isOwn = computed(() => offer.seat === ownSeat.value)
const isAsked = computed(() => offer.asked.some((seat) => seat === ownSeat.value))
const isAnswered = computed(() => [...offer.accepted, ...offer.declined].some((seat) => seat === ownSeat.value))
const others = computed(() => offer.asked.filter((seat) => !offer.accepted.includes(seat)))
/** Turned round for whoever is asked. */
const terms = computed((): Terms => {
  const { give, get, anyCard } = offer
  return isAsked.value ? { give: get, get: give, anyCard: anyCard && (anyCard === 'give' ? 'get' : 'give') } : offer
})

/** Many offers scroll, and one whose terms have slid out of sight must not be answered. */
const isHeadingHidden = ref(false)
const SHARE_IN_SIGHT = 0.75
useIntersectionObserver(
  useTemplateRef('heading'),
  (entries) => (isHeadingHidden.value = (entries.at(-1)?.intersectionRatio ?? 1) < SHARE_IN_SIGHT),
  { threshold: SHARE_IN_SIGHT },
)
</script>

<template>
  <section
    class="flex shrink-0 animate-pop-in flex-wrap items-center gap-1 rounded-card border bg-raised py-0.5 pr-0.5 pl-2.5 shadow-floating"
    :class="isAsked && !isAnswered ? 'border-accent' : 'border-line-strong'"
    :aria-label="t('offer')"
    data-offer
  >
    <p ref="heading" class="grid min-w-24 flex-1 grid-cols-1 gap-0.5">
      <bdi
        class="truncate text-left text-2xs leading-tight font-semibold text-(--tint)"
        :style="{ '--tint': seatColor(offer.seat) }"
        >{{ isOwn ? t('yours') : t('from', { name: store.nameOf(offer.seat) }) }}</bdi
      >
      <TradeTerms :terms="terms" :is-own="isOwn || isAsked" />
    </p>
    <OfferAnswers
      v-if="isAsked && ownSeat !== undefined"
      :offer="offer"
      :seat="ownSeat"
      :class="{ invisible: isHeadingHidden }"
    />
    <div v-else-if="isOwn" class="ml-auto flex flex-wrap items-center justify-end gap-1">
      <span
        v-for="partner in others"
        :key="partner"
        class="text-(--tint)"
        :style="{ '--tint': seatColor(partner) }"
        :title="store.nameOf(partner)"
      >
        <component
          :is="offer.declined.includes(partner) ? X : Hourglass"
          class="size-4"
          role="img"
          :aria-label="t(offer.declined.includes(partner) ? 'declined' : 'waiting', { name: store.nameOf(partner) })"
        />
      </span>
      <UiButton
        v-for="partner in offer.accepted"
        :key="partner"
        size="sm"
        variant="primary"
        :icon="Check"
        class="max-w-32 gap-1! px-2!"
        :aria-label="t('with', { name: store.nameOf(partner) })"
        :disabled="!covers(hand, offer.give)"
        @click="send({ type: 'offer-confirmed', offerId: offer.offerId, partner })"
        ><bdi class="truncate">{{ store.nameOf(partner) }}</bdi></UiButton
      >
      <UiIconButton
        :icon="X"
        :label="t('withdraw')"
        variant="secondary"
        is-compact
        @click="send({ type: 'offer-withdrawn', offerId: offer.offerId })"
      />
    </div>
  </section>
</template>
