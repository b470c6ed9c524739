<script setup lang="ts">
import { Check } from '@lucide/vue'
import { countCards, type DeckEntry, drawOdds } from '@playuniare/core/decks'
import { computed, reactive, ref } from 'vue'
import UiSlider from '@/components/UiSlider.vue'
import CardFace from '../faces/CardFace.vue'
import { useDeckText } from './locales/decks'

const OPENING_HAND = 7
const MAX_DRAWS = 25

const { cards } = defineProps<{ cards: readonly DeckEntry[] }>()
const { t } = useDeckText()
const wanted = reactive(new Set<string>())
const draws = ref(OPENING_HAND)
const distinct = computed(() =>
  [...new Map(cards.toReversed().map((card) => [card.cardNumber, card])).values()].reverse(),
)
const copies = computed(() => countCards(cards.filter(({ cardNumber }) => wanted.has(cardNumber))))

function chanceIn(count: number): string {
  return `${(drawOdds({ deckSize: countCards(cards), copies: copies.value, draws: count }) * 100).toFixed(1)}%`
}

function toggle(cardNumber: string): void {
  if (!wanted.delete(cardNumber)) wanted.add(cardNumber)
}
</script>

<template>
  <section class="panel p-5" :aria-label="t('odds.title')">
    <h2 class="eyebrow">{{ t('odds.title') }}</h2>
    <p class="mt-1 text-sm text-ink-muted">{{ t('odds.hint') }}</p>
    <div class="mt-3 grid grid-cols-[repeat(auto-fill,minmax(3rem,1fr))] gap-1.5">
      <button
        v-for="card in distinct"
        :key="card.cardNumber"
        type="button"
        class="relative rounded-xs aria-pressed:shadow-glow"
        :aria-pressed="wanted.has(card.cardNumber)"
        @click="toggle(card.cardNumber)"
      >
        <CardFace :card="card" />
        <Check
          v-if="wanted.has(card.cardNumber)"
          class="absolute -top-1 -right-1 size-5 rounded-full bg-accent p-0.5 text-on-accent"
          aria-hidden="true"
        />
      </button>
    </div>
    <p class="mt-4 text-sm text-ink-muted">{{ t('odds.draws', { count: draws }) }}</p>
    <UiSlider v-model="draws" :label="t('odds.draws', { count: draws })" :min="1" :max="MAX_DRAWS" />
    <div role="status" class="text-sm text-ink-muted">
      <template v-if="copies > 0">
        <b class="block text-3xl font-extrabold text-ink">{{ chanceIn(draws) }}</b>
        <p>{{ t('odds.result', { count: copies }) }}</p>
        <!-- A mulligan draws the next seven before the first go back, so it sees fourteen different cards. -->
        <p v-if="draws === OPENING_HAND">{{ t('odds.mulligan', { chance: chanceIn(2 * OPENING_HAND) }) }}</p>
      </template>
    </div>
  </section>
</template>
