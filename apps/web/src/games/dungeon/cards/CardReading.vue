<script setup lang="ts">
import { cardName, type CardName, cardOf, cardText } from '@playuniare/core/dungeon'
import { computed } from 'vue'
import { locale } from '@/platform/locales/i18n'
import { useDungeonText } from '../locales/dungeon'
import CardNotes from './CardNotes.vue'

/** A card's text at a size that can be read, what an upgrade would make of it, and its keywords. */
const { card } = defineProps<{ card: CardName }>()
const { t } = useDungeonText()
const text = computed(() => cardText(card, locale.value).join(' '))
const upgrade = computed(() => {
  const { cost } = cardOf(card)
  if (card.isUpgraded || cost === null) return undefined
  const upgraded = { ...card, isUpgraded: true }
  const energy = cardOf(upgraded).cost ?? cost
  const sentences = [...(energy === cost ? [] : [`${t('cost', { energy })}.`]), ...cardText(upgraded, locale.value)]
  // Each old word accounts for one new word, so that what is left over is what has changed.
  const oldWords = text.value.split(' ')
  return sentences
    .join(' ')
    .split(' ')
    .map((word) => {
      const place = oldWords.indexOf(word)
      if (place !== -1) oldWords.splice(place, 1)
      return { word: `${word} `, isNew: place === -1 }
    })
})
</script>

<template>
  <div class="grid gap-0.5 text-sm/4.5">
    <p>
      <b>{{ cardName(card, locale) }}</b> · {{ text }}
    </p>
    <p v-if="upgrade" data-upgrade class="text-ink-muted">
      <b class="text-success">{{ t('upgraded') }}</b> ·
      <span v-for="({ word, isNew }, index) in upgrade" :key="index" :class="{ 'font-bold text-success': isNew }">{{
        word
      }}</span>
    </p>
    <div class="text-xs"><CardNotes :card="card" /></div>
  </div>
</template>
