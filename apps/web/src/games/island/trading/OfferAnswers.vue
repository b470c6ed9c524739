<script setup lang="ts">
import { BellOff, Check, Pencil, X } from '@lucide/vue'
import { amounts, covers, type ReadonlyOffer } from '@playuniare/core/island'
import { useTimeoutFn } from '@vueuse/core'
import { random } from 'es-toolkit'
import { computed, ref } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiIconButton from '@/components/UiIconButton.vue'
import UiPopover from '@/components/UiPopover.vue'
import { useRoomStore } from '@/room/store'
import { useTradeText } from '../locales/trade'
import { useIsland } from '../use-island'
import { countersTo } from './counters'
import TradeTerms from './TradeTerms.vue'

/**
 * A bot waits for everyone, so its offer is declined for a player who cannot pay and is not countering. The delay
 * varies, or it would tell the others what the hand lacks.
 */
const cannotPayMs = random(2500, 5000)
const { offer, seat } = defineProps<{ offer: ReadonlyOffer; seat: number }>()
const { t } = useTradeText()
const store = useRoomStore()
const { island, hand, sheet, draft, send } = useIsland()
const isCountering = ref(false)
const canPay = computed(() => covers(hand.value, offer.get))
const hasAccepted = computed(() => offer.accepted.includes(seat))
const hasDeclined = computed(() => offer.declined.includes(seat))

function answer(isAccepted: boolean): void {
  void send({ type: 'offer-answered', offerId: offer.offerId, isAccepted })
}

function act(command: Parameters<typeof send>[0]): void {
  isCountering.value = false
  void send(command)
}

function compose(): void {
  isCountering.value = false
  draft.value = { give: amounts(canPay.value ? offer.get : {}), get: amounts(offer.give), to: offer.seat }
  sheet.value = 'trade'
}

useTimeoutFn(() => {
  const isBusy = isCountering.value || sheet.value === 'trade'
  if (store.room?.seats[offer.seat]?.bot && !canPay.value && !hasDeclined.value && !isBusy) answer(false)
}, cannotPayMs)
</script>

<template>
  <div class="ml-auto flex gap-1">
    <UiButton
      v-if="!offer.anyCard"
      size="sm"
      :variant="hasAccepted || hasDeclined || !canPay ? 'secondary' : 'primary'"
      :icon="hasAccepted ? Check : undefined"
      :disabled="!canPay || hasAccepted"
      class="px-2.5!"
      @click="answer(true)"
      >{{ t(hasAccepted ? 'accepted' : 'accept') }}</UiButton
    >
    <UiPopover v-model:open="isCountering" side="top" align="end">
      <template #trigger>
        <UiButton size="sm" :variant="offer.anyCard ? 'primary' : 'secondary'" class="px-2.5!">{{
          t(offer.anyCard ? 'name' : 'counter')
        }}</UiButton>
      </template>
      <div class="-m-2 grid w-72 grid-cols-2 gap-1">
        <UiButton
          v-for="(terms, order) in countersTo(island, seat, offer)"
          :key="order"
          size="sm"
          class="px-1!"
          data-counter
          @click="act({ type: 'trade-offered', ...terms, to: offer.seat })"
        >
          <TradeTerms :terms="terms" is-own />
        </UiButton>
        <UiButton size="sm" variant="ghost" :icon="Pencil" class="col-start-1 px-1!" @click="compose">{{
          t('otherTerms')
        }}</UiButton>
        <UiButton
          size="sm"
          variant="ghost"
          :icon="BellOff"
          class="px-1!"
          @click="act({ type: 'offers-muted', from: offer.seat, isMuted: true })"
          >{{ t('mute') }}</UiButton
        >
      </div>
    </UiPopover>
    <UiIconButton
      :icon="X"
      :label="t('decline')"
      variant="secondary"
      is-compact
      :disabled="hasDeclined"
      @click="answer(false)"
    />
  </div>
</template>
