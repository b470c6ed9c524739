<script setup lang="ts">
import { cardEffects, cardName, type CardName, cardOf, cardText, type Holder } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import GameIcon from '../GameIcon.vue'
import { useDungeonText } from '../locales/dungeon'
import { colorOfCard, RARITY_COLORS } from '../looks'
import { signsOf } from '../signs'
import CardCost from './CardCost.vue'

/** A card where there is no room for its text: the cost, the name and the main numbers. It fills its parent. */
const { card, holder } = defineProps<{ card: CardName; holder?: Holder }>()
const { t } = useDungeonText()
const MOST_SIGNS = 3
const definition = computed(() => cardOf(card))
const signs = computed(() => signsOf(cardEffects(card, holder)).slice(0, MOST_SIGNS))
</script>

<template>
  <span class="block size-full [container-type:size]">
    <span
      class="tile relative grid size-full rounded-lg border-[1.5px] border-(--rarity) bg-[color-mix(in_srgb,var(--tint)_22%,var(--color-canvas))] text-center text-2xs/3 text-ink shadow-card"
      :style="{ '--rarity': RARITY_COLORS[definition.rarity], '--tint': colorOfCard(definition) }"
    >
      <CardCost :card="card" :holder="holder" class="absolute -top-1 -left-1 z-10 size-5 text-sm" />
      <GameIcon :name="definition.icon" :tint="colorOfCard(definition)" class="art size-full min-h-0 pt-0.5" />
      <span
        data-name
        class="relative px-px font-bold wrap-anywhere hyphens-auto"
        :class="{ 'text-success': card.isUpgraded }"
        >{{ cardName(card, locale) }}</span
      >
      <span class="sr-only">{{ t(`kinds.${definition.kind}`) }} · {{ cardText(card, locale, holder).join(' ') }}</span>
      <span
        aria-hidden="true"
        class="signs relative flex h-4.5 flex-wrap justify-center gap-x-1 overflow-clip rounded-b-md bg-black/35 text-xs/4.5 font-black"
      >
        <span v-for="({ icon, look, text }, index) in signs" :key="index" class="flex items-center gap-px">
          <GameIcon :name="icon" class="size-[1.05em]" :class="look" />{{ text }}
        </span>
        <span v-if="signs.length === 0" class="text-2xs/4.5 font-medium text-ink-muted">{{
          t(`kinds.${definition.kind}`)
        }}</span>
      </span>
    </span>
  </span>
</template>

<style scoped>
.tile {
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
}
[data-name] {
  display: grid;
  min-height: 1.6rem;
  align-items: center;
}
/* With no room for a picture, that goes behind the name, and the cost moves down beside the numbers. */
@container (max-height: 74px) {
  .tile {
    grid-template-rows: minmax(0, 1fr) auto;
  }
  .art {
    position: absolute;
    opacity: 0.16;
  }
  [data-cost] {
    inset: auto auto -2px -2px;
  }
  .signs {
    column-gap: 2px;
    padding-left: 1.05rem;
  }
}
@container (min-width: 110px) {
  .tile > span {
    font-size: 0.875rem;
  }
}
</style>
