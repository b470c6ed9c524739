<script setup lang="ts">
import { Landmark, Users } from '@lucide/vue'
import { amounts, checkBankTrade, checkOffer, RESOURCES, total, tradeRates } from '@playuniare/core/island'
import { computed, onUnmounted, reactive } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useIslandText } from '../locales/island'
import ResourceRow from '../ResourceRow.vue'
import { useIsland } from '../use-island'
import ResourcePicker from './ResourcePicker.vue'

const { seat } = defineProps<{ seat: number }>()
const { t } = useIslandText()
const { island, hand, sheet, draft, send } = useIsland()
const give = reactive(amounts(draft.value?.give))
const get = reactive(amounts(draft.value?.get))
onUnmounted(() => (draft.value = undefined))

const MOST_ASKED = 9
const rates = computed(() => tradeRates(island.value, seat))
/** With one kind picked to give, the bank's price is filled in, so that a bank trade takes three taps too. */
const bankTerms = computed(() => {
  const [kind, otherKind] = RESOURCES.filter((resource) => give[resource] > 0)
  return { give: amounts(kind && !otherKind ? { [kind]: rates.value[kind] * total(get) } : give), get: amounts(get) }
})
const canUseBank = computed(() => !checkBankTrade(island.value, seat, bankTerms.value))

async function trade(command: Parameters<typeof send>[0]): Promise<void> {
  if (await send(command)) sheet.value = undefined
}
</script>

<template>
  <UiDialog open :title="t('trade.title')" size="md" @update:open="sheet = undefined">
    <div class="grid gap-2">
      <ResourcePicker
        :label="t('trade.give')"
        :picked="give"
        :can-add="(resource) => give[resource] < hand[resource] && get[resource] === 0"
        :caption-of="(resource) => t('trade.held', { count: hand[resource], rate: rates[resource] })"
        @added="give[$event]++"
        @removed="give[$event]--"
      />
      <ResourcePicker
        :label="t('trade.get')"
        :picked="get"
        :can-add="(resource) => give[resource] === 0 && get[resource] < MOST_ASKED"
        :caption-of="(resource) => t('inBank', { count: island.bank[resource] })"
        @added="get[$event]++"
        @removed="get[$event]--"
      />
    </div>
    <template #footer>
      <UiButton
        v-if="island.turn.seat === seat"
        :icon="Landmark"
        :disabled="!canUseBank"
        data-bank
        @click="trade({ type: 'bank-traded', ...bankTerms })"
      >
        {{ t('trade.bank') }}<ResourceRow v-if="canUseBank" :cards="bankTerms.give" class="text-base" />
      </UiButton>
      <UiButton
        variant="primary"
        :icon="Users"
        :disabled="checkOffer(island, seat, { give, get }) !== undefined"
        @click="trade({ type: 'trade-offered', give: amounts(give), get: amounts(get) })"
      >
        {{ t('trade.offer') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
