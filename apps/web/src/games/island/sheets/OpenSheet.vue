<script setup lang="ts">
import { type Amounts, at, plentySize, RESOURCES } from '@playuniare/core/island'
import { computed, ref, watch } from 'vue'
import UiButton from '@/components/UiButton.vue'
import UiDialog from '@/components/UiDialog.vue'
import { useRoomStore } from '@/room/store'
import IslandCharts from '../charts/IslandCharts.vue'
import { useIslandText } from '../locales/island'
import ResourceChip from '../ResourceChip.vue'
import { useIsland } from '../use-island'
import { useMoves } from '../use-moves'
import CardsSheet from './CardsSheet.vue'
import PickCardsSheet from './PickCardsSheet.vue'
import RulesSheet from './RulesSheet.vue'
import TradeSheet from './TradeSheet.vue'

const { t } = useIslandText()
const store = useRoomStore()
const { island, ownSeat, hand, sheet, send } = useIsland()
const { canTrade } = useMoves()

const mustDiscard = computed(() =>
  ownSeat.value === undefined ? 0 : at(island.value.players, ownSeat.value).mustDiscard,
)
/** Put aside for a look at the board. */
const isDiscardAside = ref(false)
watch(mustDiscard, () => (isDiscardAside.value = false))
watch(canTrade, () => sheet.value === 'trade' && (sheet.value = undefined))

function play(command: Parameters<typeof send>[0]): void {
  sheet.value = undefined
  void send(command)
}
const discard = (cards: Amounts): unknown => send({ type: 'cards-discarded', cards })
</script>

<template>
  <PickCardsSheet
    v-if="mustDiscard > 0 && !isDiscardAside"
    :title="t('discard', { count: mustDiscard })"
    :count="mustDiscard"
    :stock="hand"
    stock-label="inHand"
    @cards-picked="discard"
    @closed="isDiscardAside = true"
  />
  <TradeSheet v-else-if="sheet === 'trade' && ownSeat !== undefined" :seat="ownSeat" />
  <CardsSheet v-else-if="sheet === 'cards' && store.seat !== null" :seat="store.seat" />
  <PickCardsSheet
    v-else-if="sheet === 'plenty'"
    :title="t('cards.names.plenty')"
    :count="plentySize(island)"
    :stock="island.bank"
    stock-label="inBank"
    @cards-picked="play({ type: 'plenty-played', cards: $event })"
    @closed="sheet = undefined"
  />
  <RulesSheet v-else-if="sheet === 'rules'" />
  <UiDialog
    v-else-if="sheet === 'monopoly'"
    open
    :title="t('cards.names.monopoly')"
    :description="t('cards.texts.monopoly')"
    size="sm"
    @update:open="sheet = undefined"
  >
    <div class="grid grid-cols-5">
      <button
        v-for="resource in RESOURCES"
        :key="resource"
        type="button"
        class="rounded-control py-2 text-[2.6rem] leading-none hover:bg-hover"
        @click="play({ type: 'monopoly-played', resource })"
      >
        <ResourceChip :resource="resource" />
      </button>
    </div>
  </UiDialog>
  <UiDialog v-else-if="sheet === 'charts'" open :title="t('charts.title')" @update:open="sheet = undefined"
    ><IslandCharts
  /></UiDialog>
  <UiButton
    v-if="mustDiscard > 0 && isDiscardAside"
    variant="primary"
    size="lg"
    class="absolute bottom-4 left-1/2 z-20 -translate-x-1/2"
    @click="isDiscardAside = false"
  >
    {{ t('discard', { count: mustDiscard }) }}
  </UiButton>
</template>
