<script setup lang="ts">
import { ArrowLeftRight, Dices, Flag, ScrollText } from '@lucide/vue'
import { at, PRICES, RESOURCES } from '@playuniare/core/island'
import UiButton from '@/components/UiButton.vue'
import PieceShape from './board/PieceShape.vue'
import { useIslandText } from './locales/island'
import ResourceChip from './ResourceChip.vue'
import ResourceRow from './ResourceRow.vue'
import { useIsland } from './use-island'
import { PURCHASES, useMoves } from './use-moves'
import { usePlacing } from './use-placing'

defineProps<{ seat: number }>()
const { t } = useIslandText()
const { island, ownSeat, hand, sheet } = useIsland()
const { next, canTrade, obstacleTo, buy, moveOn } = useMoves()
const { piece } = usePlacing()
</script>

<template>
  <section :aria-label="t('dock')" class="@container">
    <div
      class="grid grid-cols-1 items-center gap-2 @3xl:gap-4 short:gap-1"
      :class="{ '@3xl:grid-cols-[auto_1fr_auto]': ownSeat !== undefined }"
    >
      <div class="flex items-center justify-center gap-2">
        <p
          v-for="resource in RESOURCES"
          :key="resource"
          class="relative text-[2.6rem] leading-none short:text-[1.9rem]"
          :data-hand="resource"
          :data-count="hand[resource]"
        >
          <ResourceChip :resource="resource" :class="{ 'opacity-30': hand[resource] === 0 }" />
          <b
            :key="hand[resource]"
            class="absolute -right-1 -bottom-1 min-w-5 animate-pop-in rounded-full px-1 text-center text-sm"
            :class="hand[resource] > 0 ? 'bg-ink text-sunken' : 'bg-sunken text-ink-muted'"
          >
            {{ hand[resource] }}
          </b>
        </p>
        <button
          type="button"
          class="relative ml-1 grid h-14 w-11 place-items-center rounded-lg border border-line-strong bg-raised hover:bg-hover short:h-11"
          :title="t('cards.title')"
          @click="sheet = 'cards'"
        >
          <ScrollText class="size-6" role="img" :aria-label="t('cards.title')" />
          <b class="absolute -right-1 -bottom-1 min-w-5 rounded-full bg-ink px-1 text-center text-sm text-sunken">{{
            at(island.players, seat).cards.length
          }}</b>
        </button>
      </div>
      <template v-if="ownSeat !== undefined">
        <div class="grid grid-cols-4 gap-1.5">
          <button
            v-for="purchase in PURCHASES"
            :key="purchase"
            type="button"
            :data-buy="purchase"
            :aria-disabled="obstacleTo(purchase) !== undefined"
            :aria-pressed="piece === purchase"
            :title="obstacleTo(purchase)"
            class="flex min-h-14 flex-col items-center justify-center gap-1 rounded-control border border-accent bg-raised py-1 text-xs font-semibold aria-disabled:border-line aria-disabled:bg-surface aria-disabled:text-ink-faint aria-pressed:bg-accent aria-pressed:text-on-accent short:min-h-11 short:gap-0 short:py-0"
            @click="buy(purchase)"
          >
            <span class="flex items-center gap-1">
              <ScrollText v-if="purchase === 'card'" class="size-4" aria-hidden="true" />
              <svg v-else viewBox="-42 -42 84 72" class="size-4.5 @max-xs:hidden" aria-hidden="true">
                <PieceShape :piece="purchase" :seat="seat" />
              </svg>
              {{ t(`pieces.${purchase}`) }}
            </span>
            <ResourceRow :cards="PRICES[purchase]" class="text-sm" />
          </button>
        </div>
        <div class="grid grid-cols-3 gap-1.5 *:px-1 @3xl:w-64 @3xl:grid-cols-2">
          <UiButton
            :variant="next === 'roll' ? 'primary' : 'secondary'"
            :icon="Dices"
            :disabled="next !== 'roll'"
            :data-next="next === 'roll' ? next : undefined"
            :data-meaning="`roll ${island.turn.number}`"
            @click="moveOn"
            >{{ t('roll') }}</UiButton
          >
          <UiButton :icon="ArrowLeftRight" :disabled="!canTrade" class="@3xl:order-1" @click="sheet = 'trade'">{{
            t('trade.title')
          }}</UiButton>
          <UiButton
            :variant="next === 'endTurn' ? 'primary' : 'secondary'"
            :icon="Flag"
            :disabled="next !== 'endTurn'"
            :data-next="next === 'endTurn' ? next : undefined"
            :data-meaning="`end turn ${island.turn.number}`"
            class="@3xl:row-span-2"
            @click="moveOn"
            >{{ t('endTurn') }}</UiButton
          >
        </div>
      </template>
    </div>
  </section>
</template>
