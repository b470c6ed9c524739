<script setup lang="ts">
import { cardName, type CardName, cardOf, cardText, type Holder } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import GameIcon from '../GameIcon.vue'
import { useDungeonText } from '../locales/dungeon'
import { colorOfCard, RARITY_COLORS } from '../looks'
import CardCost from './CardCost.vue'

/** Fills its parent's width. With a `holder`, its numbers are the final ones. */
const { card, holder } = defineProps<{ card: CardName; holder?: Holder }>()
const { t } = useDungeonText()
const LONG_TEXT = { en: 62, ko: 38 }
const ART_SHAPES: Record<string, string> = { attack: 'rounded-b-[50%_30%]', power: 'rounded-[40%]' }
const definition = computed(() => cardOf(card))
const color = computed(() => colorOfCard(definition.value))
const text = computed(() => cardText(card, locale.value, holder).join(' '))
const textSize = computed(() => {
  const length = text.value.length / LONG_TEXT[locale.value]
  return length > 1.7 ? 'text-[7cqw]' : length > 1 ? 'text-[8.2cqw]' : 'text-[10cqw]'
})
</script>

<template>
  <span class="@container block aspect-5/7 w-full">
    <span
      class="relative flex size-full flex-col rounded-[7cqw] border-[length:2cqw] border-(--rarity) bg-[color-mix(in_srgb,var(--tint)_22%,var(--color-canvas))] text-center text-ink shadow-card"
      :style="{
        '--rarity': RARITY_COLORS[definition.rarity],
        '--tint': color,
      }"
    >
      <span
        data-name
        class="grid h-[21cqw] shrink-0 items-center pr-[2cqw] pl-[19cqw] text-left text-[10cqw] leading-none font-extrabold"
        :class="{ 'text-success': card.isUpgraded }"
        >{{ cardName(card, locale) }}</span
      >
      <CardCost :card="card" :holder="holder" class="absolute -top-[5cqw] -left-[5cqw] size-[22cqw] text-[14cqw]" />
      <span
        class="mx-[4cqw] grid h-[45cqw] shrink-0 place-items-center rounded-[3cqw] bg-[radial-gradient(color-mix(in_srgb,var(--tint)_47%,transparent),var(--color-sunken)_85%)]"
        :class="ART_SHAPES[definition.kind]"
      >
        <GameIcon :name="definition.icon" :tint="color" class="size-[39cqw]" />
      </span>
      <span class="mt-[1.5cqw] text-[7cqw] leading-tight font-semibold text-ink-muted"
        >{{ t(`kinds.${definition.kind}`) }} · {{ t(`rarities.${definition.rarity}`) }}</span
      >
      <span class="grid min-h-0 flex-1 place-items-center px-[4cqw] pb-[2cqw] leading-[1.15]" :class="textSize">{{
        text
      }}</span>
    </span>
  </span>
</template>
