<script setup lang="ts">
import { ArrowLeftRight, Dices, Flag, Landmark, ScrollText } from '@lucide/vue'
import { at, PIECE_SUPPLY, PRICES, type Purchase, PURCHASES, RESOURCES } from '@playuniare/core/island'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useRoomStore } from '@/room/store'
import PieceShape from './board/PieceShape.vue'
import { useIslandText } from './locales/island'
import { useTradeText } from './locales/trade'
import ResourceChip from './ResourceChip.vue'
import ResourceRow from './ResourceRow.vue'
import { useIsland } from './use-island'
import { useMoves } from './use-moves'
import { usePlacing } from './use-placing'

const { t } = useIslandText()
const tradeText = useTradeText()
const store = useRoomStore()
const { island, ownSeat, hand, sheet } = useIsland()
const { next, canTrade, obstacleTo, buy, trade, moveOn } = useMoves()
const { piece } = usePlacing()
/** A replay may look from a seat whose hand it does not hold. */
const isHandKnown = computed(() => store.seat !== null && at(island.value.players, store.seat).hand !== null)

function stockOf(purchase: Purchase, seat: number): number {
  const { deck, players } = island.value
  return purchase === 'card' ? deck.length : PIECE_SUPPLY[purchase] - at(players, seat).built[purchase]
}
const COUNT = 'absolute -top-1 -right-2 min-w-4.5 rounded-full px-1 text-center text-xs leading-4.5 font-bold'
</script>

<template>
  <section
    :aria-label="t('dock')"
    class="grid grid-cols-[minmax(0,1fr)_5.75rem] gap-1 p-1 low:gap-y-0.5 low:py-0.5 landscape:grid-cols-2 landscape:gap-1.5 landscape:p-2 short:gap-1 short:p-1"
  >
    <div class="grid auto-cols-fr grid-flow-col landscape:col-span-2" :class="{ 'col-span-2': ownSeat === undefined }">
      <button
        v-for="resource in RESOURCES"
        :key="resource"
        type="button"
        class="flex flex-col items-center rounded-lg enabled:hover:bg-hover"
        :disabled="!canTrade || hand[resource] === 0"
        :data-hand="store.seat === null ? undefined : resource"
        :data-count="hand[resource]"
        @click="trade(resource)"
      >
        <span class="relative flex text-[1.9rem] low:text-[1.45rem] sm:text-[2.4rem] short:text-[1.9rem]!">
          <ResourceChip :resource="resource" :class="{ 'opacity-30': isHandKnown && hand[resource] === 0 }" />
          <b
            v-if="isHandKnown"
            :key="hand[resource]"
            class="animate-pop-in"
            :class="[COUNT, hand[resource] > 0 ? 'bg-ink text-sunken' : 'bg-sunken text-ink-muted']"
            >{{ hand[resource] }}</b
          >
        </span>
        <span
          class="flex items-center gap-0.5 pt-0.5 text-2xs leading-none text-ink-muted"
          :title="tradeText.t('bank')"
          data-stock
        >
          <Landmark class="size-2.5" role="img" :aria-label="tradeText.t('bank')" />{{ island.bank[resource] }}
        </span>
      </button>
      <button
        v-if="store.seat !== null"
        type="button"
        class="flex justify-center rounded-lg hover:bg-hover"
        :title="t('cards.title')"
        @click="sheet = 'cards'"
      >
        <span
          class="relative grid h-[1.35em] w-[1.05em] place-items-center rounded-[0.16em] border border-line-strong bg-raised text-[1.9rem] low:text-[1.45rem] sm:text-[2.4rem] short:text-[1.9rem]!"
        >
          <ScrollText class="size-[0.7em]" role="img" :aria-label="t('cards.title')" />
          <b class="bg-ink text-sunken" :class="COUNT">{{ at(island.players, store.seat).cards.length }}</b>
        </span>
      </button>
    </div>
    <template v-if="ownSeat !== undefined">
      <UiButton
        v-if="next === 'roll'"
        variant="primary"
        :icon="Dices"
        class="gap-1! px-1! landscape:order-1"
        data-next="roll"
        :data-meaning="`roll ${island.turn.number}`"
        @click="moveOn"
        >{{ t('roll') }}</UiButton
      >
      <UiButton
        v-else
        :icon="ArrowLeftRight"
        :disabled="!canTrade"
        class="gap-1! px-1! landscape:order-1"
        @click="trade()"
        >{{ tradeText.t('title') }}</UiButton
      >
      <div class="grid grid-cols-4 gap-1 landscape:col-span-2">
        <button
          v-for="purchase in PURCHASES"
          :key="purchase"
          type="button"
          :data-buy="purchase"
          :aria-disabled="obstacleTo(purchase) !== undefined"
          :aria-pressed="piece === purchase"
          :title="obstacleTo(purchase)"
          class="@container flex min-h-11 flex-col items-center justify-center gap-0.5 rounded-lg border border-accent bg-raised text-xs font-semibold aria-disabled:border-line aria-disabled:bg-surface aria-disabled:text-ink-faint aria-pressed:bg-accent aria-pressed:text-on-accent sm:min-h-14 short:min-h-11"
          @click="buy(purchase)"
        >
          <span class="flex items-center gap-0.5">
            <ScrollText v-if="purchase === 'card'" class="size-4" aria-hidden="true" />
            <svg v-else viewBox="-42 -42 84 72" class="size-4.5" aria-hidden="true">
              <PieceShape :piece="purchase" :seat="ownSeat" />
            </svg>
            <span class="@max-[4.6rem]:sr-only">{{ t(`pieces.${purchase}`) }}</span>
            <span class="text-2xs font-normal" :title="t('left')">{{ `×${stockOf(purchase, ownSeat)}` }}</span>
          </span>
          <ResourceRow :cards="PRICES[purchase]" class="text-[min(0.875rem,16.5cqw)]" />
        </button>
      </div>
      <UiButton
        :variant="next === 'endTurn' ? 'primary' : 'secondary'"
        :icon="Flag"
        :disabled="next !== 'endTurn'"
        :data-next="next === 'endTurn' ? next : undefined"
        :data-meaning="`end ${island.turn.phase} ${island.turn.number}`"
        class="gap-1! px-1! landscape:order-1"
        @click="moveOn"
        >{{ t(island.turn.phase === 'building' && next ? 'pass' : 'endTurn') }}</UiButton
      >
    </template>
    <!-- Left free for the way back to the result. -->
    <div v-else-if="store.mode === 'online' && store.room?.result" class="col-span-2 h-13" />
  </section>
</template>
