<script setup lang="ts">
import { cardName, cardOf, cardText, type ReadonlyPrompt } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import icons from '../icons.json'
import { useDungeonText } from '../locales/dungeon'
import { NEUTRAL_COLOR } from '../looks'
import { describePotion, describeRelic } from './describe-option'
import ThingTile from './ThingTile.vue'

const { gains } = defineProps<{ gains: NonNullable<ReadonlyPrompt['gains']> }>()
const { t } = useDungeonText()
const things = computed(() => [
  ...(gains.gold > 0
    ? [{ icon: icons.gold, tint: 'var(--color-accent)', name: t('gold', { count: gains.gold }), lines: [] }]
    : []),
  ...gains.relicIds.map(describeRelic),
  ...gains.potionIds.map(describePotion),
  ...gains.cards.map((card) => ({
    icon: cardOf(card).icon,
    tint: NEUTRAL_COLOR,
    name: cardName(card, locale.value),
    lines: cardText(card, locale.value),
  })),
])
</script>

<template>
  <ul v-if="things.length > 0" :aria-label="t('room.gains')" class="flex flex-wrap justify-center gap-2">
    <li v-for="(thing, index) in things" :key="index" class="max-w-sm animate-rise-in">
      <ThingTile :thing="thing" class="border-transparent! bg-surface/60! py-1.5!" />
    </li>
  </ul>
</template>
