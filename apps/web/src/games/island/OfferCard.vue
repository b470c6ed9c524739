<script setup lang="ts">
import { Check, Hourglass, X } from '@lucide/vue'
import { covers, type ReadonlyOffer } from '@playuniare/core/island'
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'
import UiButton from '@/components/UiButton.vue'
import { useRoomStore } from '@/room/store'
import { useIslandText } from './locales/island'
import ResourceRow from './ResourceRow.vue'
import { useIsland } from './use-island'

const { offer } = defineProps<{ offer: ReadonlyOffer }>()
const { t } = useIslandText()
const store = useRoomStore()
const { ownSeat, hand, sheet, draft, send } = useIsland()
const isAsked = computed(() => ownSeat.value !== undefined && offer.asked.includes(ownSeat.value))
const hasAccepted = computed(() => ownSeat.value !== undefined && offer.accepted.includes(ownSeat.value))

function answer(isAccepted: boolean): void {
  void send({ type: 'offer-answered', offerId: offer.offerId, isAccepted })
}

function counter(): void {
  draft.value = { give: offer.get, get: offer.give }
  sheet.value = 'trade'
}
</script>

<template>
  <section
    class="grid shrink-0 animate-pop-in content-between gap-1.5 rounded-card border bg-raised p-2 text-sm"
    :class="isAsked && !hasAccepted ? 'border-accent' : 'border-line-strong'"
    :aria-label="t('trade.offer')"
    data-offer
  >
    <p class="flex flex-wrap items-center gap-x-1.5">
      <span class="size-3 shrink-0 rounded-full bg-(--tint)" :style="{ '--tint': seatColor(offer.seat) }" />
      <span class="font-semibold wrap-anywhere">{{ t('trade.gives', { name: store.nameOf(offer.seat) }) }}</span>
      <ResourceRow :cards="offer.give" class="text-xl" />
      <span class="flex items-center gap-1.5 font-semibold"
        >{{ t('trade.wants') }}<ResourceRow :cards="offer.get" class="text-xl"
      /></span>
    </p>
    <div v-if="offer.seat === ownSeat" class="flex flex-wrap items-center gap-x-2 gap-y-1">
      <template v-for="partner in offer.asked" :key="partner">
        <UiButton
          v-if="offer.accepted.includes(partner)"
          size="sm"
          variant="primary"
          :icon="Check"
          @click="send({ type: 'offer-confirmed', offerId: offer.offerId, partner })"
          >{{ t('trade.with', { name: store.nameOf(partner) }) }}</UiButton
        >
        <span v-else class="flex items-center gap-0.5 text-xs text-ink-muted">
          <X v-if="offer.declined.includes(partner)" class="size-3.5" role="img" :aria-label="t('trade.declined')" />
          <Hourglass v-else class="size-3.5" role="img" :aria-label="t('trade.waiting')" />
          <bdi class="max-w-16 truncate">{{ store.nameOf(partner) }}</bdi>
        </span>
      </template>
      <UiButton size="sm" variant="ghost" @click="send({ type: 'offer-withdrawn', offerId: offer.offerId })">{{
        t('trade.withdraw')
      }}</UiButton>
    </div>
    <div v-else-if="isAsked" class="flex flex-wrap items-center gap-1.5">
      <span v-if="hasAccepted" class="text-ink-muted">{{ t('trade.accepted') }}</span>
      <UiButton v-else size="sm" variant="primary" :disabled="!covers(hand, offer.get)" @click="answer(true)">{{
        t('trade.accept')
      }}</UiButton>
      <UiButton size="sm" @click="counter">{{ t('trade.counter') }}</UiButton>
      <UiButton size="sm" variant="ghost" @click="answer(false)">{{ t('trade.decline') }}</UiButton>
    </div>
  </section>
</template>
