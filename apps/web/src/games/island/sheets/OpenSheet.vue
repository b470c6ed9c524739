<script setup lang="ts">
import {
  type Amounts,
  amounts,
  at,
  checkCardPlay,
  listCards,
  ONE_OF_EACH,
  plentySize,
  type ReadonlyAmounts,
} from '@playuniare/core/island'
import { computed, shallowRef, watch } from 'vue'
import { showToast } from '@/components/toasts'
import { useRoomStore } from '@/room/store'
import { useIslandText } from '../locales/island'
import { useTradeText } from '../locales/trade'
import TradeSheet from '../trading/TradeSheet.vue'
import { useIsland } from '../use-island'
import CardsSheet from './CardsSheet.vue'
import PickCardsSheet from './PickCardsSheet.vue'
import PlayersSheet from './PlayersSheet.vue'
import RulesSheet from './RulesSheet.vue'

const { t } = useIslandText()
const tradeText = useTradeText()
const store = useRoomStore()
const { island, ownSeat, hand, sheet, draft, isDiscardAside, send } = useIsland()

// The picks are kept here, so that closing a sheet for a look at the board loses none.
const discarded = shallowRef<ReadonlyAmounts>(amounts())
const taken = shallowRef<ReadonlyAmounts>(amounts())
const named = shallowRef<ReadonlyAmounts>(amounts())

const mustDiscard = computed(() =>
  ownSeat.value === undefined ? 0 : at(island.value.players, ownSeat.value).mustDiscard,
)
watch(mustDiscard, () => {
  isDiscardAside.value = false
  discarded.value = amounts()
})

const isDiscarding = computed(() => mustDiscard.value > 0 && !isDiscardAside.value)

const canPlay = (card: 'plenty' | 'monopoly'): boolean =>
  ownSeat.value !== undefined && !checkCardPlay(island.value, ownSeat.value, card)
watch(
  () => (sheet.value === 'plenty' || sheet.value === 'monopoly') && !canPlay(sheet.value),
  (isOutdated) => isOutdated && (sheet.value = undefined),
)
watch([() => island.value.turn.number, () => island.value.turn.phase], () => {
  taken.value = named.value = amounts()
  draft.value = { give: amounts(), get: amounts() }
  if (sheet.value !== 'trade') return
  sheet.value = undefined
  showToast(tradeText.t('over'))
})

function playMonopoly(cards: Amounts): void {
  void send({ type: 'monopoly-played', resource: at(listCards(cards), 0) })
}
</script>

<template>
  <PickCardsSheet
    v-if="isDiscarding"
    v-model="discarded"
    :title="t('discard', { count: mustDiscard })"
    :count="mustDiscard"
    :stock="hand"
    stock-label="inHand"
    @cards-picked="send({ type: 'cards-discarded', cards: $event })"
    @closed="isDiscardAside = true"
  />
  <TradeSheet v-else-if="sheet === 'trade' && ownSeat !== undefined" :seat="ownSeat" />
  <CardsSheet v-else-if="sheet === 'cards' && store.seat !== null" :seat="store.seat" />
  <PickCardsSheet
    v-else-if="sheet === 'plenty'"
    v-model="taken"
    :title="t('cards.names.plenty')"
    :count="plentySize(island)"
    :stock="island.bank"
    stock-label="inBank"
    @cards-picked="send({ type: 'plenty-played', cards: $event })"
    @closed="sheet = undefined"
  />
  <PickCardsSheet
    v-else-if="sheet === 'monopoly'"
    v-model="named"
    :title="t('cards.names.monopoly')"
    :description="t('cards.texts.monopoly')"
    :count="1"
    :stock="ONE_OF_EACH"
    @cards-picked="playMonopoly"
    @closed="sheet = undefined"
  />
  <RulesSheet v-else-if="sheet === 'rules'" />
  <PlayersSheet v-else-if="sheet === 'players'" />
</template>
