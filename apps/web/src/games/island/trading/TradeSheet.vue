<script setup lang="ts">
import { Landmark, Users } from '@lucide/vue'
import { amounts, checkBankTrade, checkOffer, only, RESOURCES, total, tradeRates } from '@playuniare/core/island'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useIsScreenShort } from '@/platform/screen'
import { useRoomStore } from '@/room/store'
import { useTradeText } from '../locales/trade'
import ResourcePicker from '../sheets/ResourcePicker.vue'
import { useIsland } from '../use-island'

const MOST_ASKED = 9
const { seat } = defineProps<{ seat: number }>()
const { t } = useTradeText()
const store = useRoomStore()
const { island, hand, sheet, draft, send } = useIsland()

const isShort = useIsScreenShort()
const rates = computed(() => tradeRates(island.value, seat))
const canUseBank = computed(() => !draft.value.anyCard && !checkBankTrade(island.value, seat, draft.value))
/** With one kind picked to give: how many of it the bank would take, if the hand has them and they are not picked yet. */
const bankPrice = computed(() => {
  const { give, get } = draft.value
  const [kind, otherKind] = RESOURCES.filter((resource) => give[resource] > 0)
  const price = kind && !otherKind ? only(kind, rates.value[kind] * total(get)) : amounts()
  return canUseBank.value || checkBankTrade(island.value, seat, { give: price, get }) ? undefined : price
})

function toggleAnyCard(side: 'give' | 'get'): void {
  draft.value.anyCard = draft.value.anyCard === side ? null : side
}

async function trade(type: 'bank-traded' | 'trade-offered'): Promise<void> {
  const { give, get, anyCard, to } = draft.value
  const terms = { give: amounts(give), get: amounts(get) }
  if (!(await send(type === 'bank-traded' ? { type, ...terms } : { type, ...terms, anyCard, to }))) return
  sheet.value = undefined
  draft.value = { give: amounts(), get: amounts() }
}
</script>

<template>
  <UiDialog
    open
    :title="draft.to === undefined ? t('title') : t('to', { name: store.nameOf(draft.to) })"
    :size="isShort ? 'lg' : 'md'"
    @update:open="sheet = undefined"
  >
    <div class="grid gap-x-4 gap-y-1 short:grid-cols-2">
      <ResourcePicker
        :label="t('give')"
        :picked="draft.give"
        :can-add="(resource) => draft.give[resource] < hand[resource] && draft.get[resource] === 0"
        :caption-of="(resource) => t('held', { count: hand[resource], rate: rates[resource] })"
        :any-card="draft.anyCard === 'give' ? 'picked' : 'offered'"
        @added="draft.give[$event]++"
        @removed="draft.give[$event]--"
        @any-card-toggled="toggleAnyCard('give')"
      />
      <ResourcePicker
        :label="t('get')"
        :picked="draft.get"
        :can-add="(resource) => draft.give[resource] === 0 && draft.get[resource] < MOST_ASKED"
        :caption-of="(resource) => t('inBank', { count: island.bank[resource] })"
        :any-card="draft.anyCard === 'get' ? 'picked' : 'offered'"
        @added="draft.get[$event]++"
        @removed="draft.get[$event]--"
        @any-card-toggled="toggleAnyCard('get')"
      />
    </div>
    <template #footer>
      <UiButton
        v-if="bankPrice"
        variant="ghost"
        class="mr-auto px-2!"
        data-bank-price
        @click="draft = { give: bankPrice, get: draft.get }"
        >{{ t('bankPrice', { count: total(bankPrice) }) }}</UiButton
      >
      <UiButton
        v-if="island.turn.seat === seat"
        :icon="Landmark"
        :disabled="!canUseBank"
        class="px-3!"
        data-bank
        @click="trade('bank-traded')"
        >{{ t('bank') }}</UiButton
      >
      <UiButton
        variant="primary"
        :icon="Users"
        :disabled="checkOffer(island, seat, draft) !== undefined"
        class="px-3!"
        @click="trade('trade-offered')"
        >{{ t('offer') }}</UiButton
      >
    </template>
  </UiDialog>
</template>
