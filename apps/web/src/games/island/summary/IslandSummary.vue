<script setup lang="ts">
import {
  ArrowLeftRight,
  Ban,
  Castle,
  Clover,
  HandCoins,
  House,
  Route,
  ScrollText,
  Star,
  Swords,
  Trash2,
  WalletCards,
} from '@lucide/vue'
import {
  at,
  AWARD_POINTS,
  isIsland,
  knownPoints,
  luckOf,
  publicPoints,
  type ReadonlyIsland,
} from '@playuniare/core/island'
import { orderBy } from 'es-toolkit'
import { computed } from 'vue'
import { useGameView, useRoomStore } from '@/room/store'
import { useIslandSummaryText } from '../locales/summary'
import IslandCharts from './IslandCharts.vue'
import SeatTable, { type Column } from './SeatTable.vue'

const { t } = useIslandSummaryText()
const store = useRoomStore()
const island = useGameView(isIsland)
const playerAt = (seat: number): ReadonlyIsland['players'][number] => at(island.value.players, seat)
const winners = computed(() => store.room?.result?.winners ?? [])
/** Whoever conceded does not win by the bot that played on for them. */
const conceder = computed(() => (store.room?.result && winners.value.length === 0 ? island.value.winner : null))
/** Only a win turns the cards up. After any other ending they count for nobody, so that all see one ranking. */
function pointsOf(seat: number): number {
  const isBrokenOff = store.room?.result && island.value.winner === null
  return (isBrokenOff ? publicPoints : knownPoints)(island.value, seat)
}
/** A player can win with fewer points than another who was waiting for their turn. */
const ranking = computed(() => {
  const rows = island.value.order.map((seat) => ({
    seat,
    hasWon: Number(winners.value.includes(seat)),
    points: pointsOf(seat),
  }))
  return orderBy(rows, ['hasWon', 'points'], ['desc']).map(({ seat }) => seat)
})

const points = computed((): Column[] => [
  { label: t('settlements'), icon: House, figureOf: (seat) => playerAt(seat).built.settlement },
  { label: t('cities'), icon: Castle, figureOf: (seat) => 2 * playerAt(seat).built.city },
  { label: t('road'), icon: Route, figureOf: (seat) => (island.value.longestRoad === seat ? AWARD_POINTS : 0) },
  { label: t('army'), icon: Swords, figureOf: (seat) => (island.value.largestArmy === seat ? AWARD_POINTS : 0) },
  {
    label: t('cards'),
    icon: ScrollText,
    figureOf: (seat) => pointsOf(seat) - publicPoints(island.value, seat),
  },
  { label: t('total'), icon: Star, isTotal: true, figureOf: (seat) => pointsOf(seat) },
])
const holdings = computed((): Column[] => [
  { label: t('hand'), icon: WalletCards, figureOf: (seat) => playerAt(seat).handSize },
  { label: t('cards'), icon: ScrollText, figureOf: (seat) => playerAt(seat).cards.length },
  { label: t('knights'), icon: Swords, figureOf: (seat) => playerAt(seat).knights },
  { label: t('roadLength'), icon: Route, figureOf: (seat) => playerAt(seat).roadLength },
])
const signed = new Intl.NumberFormat('en', { signDisplay: 'exceptZero' })
const figures = computed((): Column[] => [
  { label: t('luck'), icon: Clover, figureOf: (seat) => signed.format(luckOf(playerAt(seat).notes)) },
  { label: t('blocked'), icon: Ban, figureOf: (seat) => playerAt(seat).notes.blocked },
  {
    label: t('thefts'),
    icon: HandCoins,
    figureOf: (seat) => `${playerAt(seat).notes.stole}/${playerAt(seat).notes.lost}`,
  },
  { label: t('discarded'), icon: Trash2, figureOf: (seat) => playerAt(seat).notes.discarded },
  {
    label: t('trades'),
    icon: ArrowLeftRight,
    figureOf: (seat) => `${playerAt(seat).notes.trades}/${playerAt(seat).notes.bankTrades}`,
  },
])
</script>

<template>
  <div class="grid grid-cols-1 gap-3" data-summary>
    <p v-if="conceder !== null" class="text-center text-sm text-ink-muted">
      {{ t('botWon', { name: store.nameOf(conceder) }) }}
    </p>
    <SeatTable :caption="t('points')" :seats="ranking" :columns="points" :winners="winners" data-ranking />
    <SeatTable v-if="!store.room?.result" :caption="t('holdings')" :seats="ranking" :columns="holdings" />
    <div>
      <SeatTable :caption="t('figures')" :seats="ranking" :columns="figures" />
      <p class="mt-1 px-1 text-2xs text-ink-muted">{{ t('figuresHint') }}</p>
    </div>
    <IslandCharts />
  </div>
</template>
