<script setup lang="ts">
import type { Face } from '@playuniare/core/cards'
import CardFace from '../../faces/CardFace.vue'
import { useCatalogStore } from '../../faces/catalog'
import { useTrialText } from './locales/trial'

defineProps<{ title: string; cards: readonly Face[]; isTitleHidden?: boolean }>()
defineEmits<{ 'card-picked': [card: Face] }>()
const { t } = useTrialText()
const { nameOf } = useCatalogStore()
</script>

<template>
  <div v-if="cards.length > 0" class="mt-3">
    <h3 :class="isTitleHidden ? 'sr-only' : 'mb-1.5 text-xs font-semibold text-ink-muted'">{{ title }}</h3>
    <ul class="grid grid-cols-4 gap-2 sm:grid-cols-7" :aria-label="title">
      <li v-for="(card, index) in cards" :key="index" class="animate-pop-in">
        <button
          type="button"
          class="block w-full rounded-md shadow-card transition-transform duration-150 hover:-translate-y-1"
          @click="$emit('card-picked', card)"
        >
          <span aria-hidden="true"><CardFace :card="card" /></span>
          <span class="sr-only">{{ t('enlarge', { name: nameOf(card.cardNumber) }) }}</span>
        </button>
      </li>
    </ul>
  </div>
</template>
