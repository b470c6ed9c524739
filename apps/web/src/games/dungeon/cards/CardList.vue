<script setup lang="ts">
import { cardName, type CardName, cardOf, cardText, type Holder } from '@playuniare/core/dungeon'
import { groupBy } from 'es-toolkit'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import GameIcon from '../GameIcon.vue'
import { colorOfCard } from '../looks'
import CardCost from './CardCost.vue'

/** Cards as lines of text. Copies share a line. */
const { cards } = defineProps<{ cards: readonly CardName[]; holder?: Holder }>()
const lines = computed(() =>
  Object.values(groupBy(cards, ({ cardId, isUpgraded, bonus }) => [cardId, isUpgraded, bonus].join())).flatMap(
    ([card, ...copies]) => (card ? { card, times: copies.length > 0 ? `×${copies.length + 1}` : '' } : []),
  ),
)
</script>

<template>
  <ul class="grid gap-1.5 text-sm sm:grid-cols-2">
    <li
      v-for="({ card, times }, index) in lines"
      :key="index"
      class="flex items-center gap-2 rounded-control bg-sunken p-2"
    >
      <CardCost :card="card" :holder="holder" class="size-6" />
      <GameIcon :name="cardOf(card).icon" :tint="colorOfCard(cardOf(card))" class="size-8" />
      <p class="text-left text-ink-muted">
        <b :class="card.isUpgraded ? 'text-success' : 'text-ink'">{{ cardName(card, locale) }} {{ times }}</b>
        · {{ cardText(card, locale, holder).join(' ') }}
      </p>
    </li>
  </ul>
</template>
