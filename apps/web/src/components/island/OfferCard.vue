<script setup lang="ts">
import { Check, Hourglass, X } from '@lucide/vue'
import { covers, type ReadonlyOffer } from '@playuniare/core/island'
import { computed } from 'vue'
import UiButton from '@/components/ui/UiButton.vue'
import { useIslandText } from '@/locales/island'
import { useRoomStore } from '@/stores/room'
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
    class="floating pointer-events-auto grid animate-pop-in gap-2 p-2.5 text-sm"
    :aria-label="t('trade.offer')"
    data-offer
  >
    <p class="flex flex-wrap items-center gap-x-2">
      <span class="font-semibold wrap-anywhere">{{ t('trade.gives', { name: store.nameOf(offer.seat) }) }}</span>
      <ResourceRow :cards="offer.give" class="text-2xl" />
      <span class="font-semibold">{{ t('trade.wants') }}</span>
      <ResourceRow :cards="offer.get" class="text-2xl" />
    </p>
    <div v-if="offer.seat === ownSeat" class="flex flex-wrap gap-1.5">
      <UiButton
        v-for="partner in offer.asked"
        :key="partner"
        size="sm"
        :variant="offer.accepted.includes(partner) ? 'primary' : 'secondary'"
        :icon="offer.accepted.includes(partner) ? Check : offer.declined.includes(partner) ? X : Hourglass"
        :disabled="!offer.accepted.includes(partner)"
        @click="send({ type: 'offer-confirmed', offerId: offer.offerId, partner })"
      >
        {{
          offer.accepted.includes(partner) ? t('trade.with', { name: store.nameOf(partner) }) : store.nameOf(partner)
        }}
      </UiButton>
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
