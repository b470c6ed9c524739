<script setup lang="ts">
import { Check } from '@lucide/vue'
import { OPENING_HAND_SIZE, STARTING_LIFE } from '@playuniare/core/cards'
import { countCards, type DeckEntry, drawOdds, oddsWithMulligan } from '@playuniare/core/decks'
import { clamp } from 'es-toolkit'
import { computed, reactive, ref, watch } from 'vue'
import UiSlider from '@/components/UiSlider.vue'
import CardFace from '../faces/CardFace.vue'
import { useDeckText } from './locales/decks'

const MAX_DRAWS = 25

const { cards } = defineProps<{ cards: readonly DeckEntry[] }>()
const { t } = useDeckText()
const wanted = reactive(new Set<string>())
const draws = ref(OPENING_HAND_SIZE)
const distinct = computed(() =>
  [...new Map(cards.toReversed().map((card) => [card.cardNumber, card])).values()].reverse(),
)
const copies = computed(() => countCards(cards.filter(({ cardNumber }) => wanted.has(cardNumber))))
const deckSize = computed(() => countCards(cards))
/** Cards that go to life are never drawn. */
const maxDraws = computed(() => clamp(deckSize.value - STARTING_LIFE, OPENING_HAND_SIZE, MAX_DRAWS))
const chances = computed(() => {
  const draw = { deckSize: deckSize.value, copies: copies.value, draws: draws.value, handSize: OPENING_HAND_SIZE }
  const kept = { label: t('odds.kept'), chance: drawOdds(draw) }
  if (draw.draws < draw.handSize) return [kept]
  return [kept, { label: t('odds.mulligan'), chance: oddsWithMulligan(draw) }]
})

/** Only a certainty is shown as 100%. */
function percentOf(chance: number): string {
  return `${(chance < 1 ? Math.min(chance * 100, 99.9) : 100).toFixed(1)}%`
}

function toggle(cardNumber: string): void {
  if (!wanted.delete(cardNumber)) wanted.add(cardNumber)
}

watch(maxDraws, (max) => (draws.value = Math.min(draws.value, max)))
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
    <UiSlider v-model="draws" :label="t('odds.draws', { count: draws })" :min="1" :max="maxDraws" />
    <div role="status" class="text-sm text-ink-muted">
      <template v-if="copies > 0">
        <p>{{ t('odds.result', { count: copies }) }}</p>
        <dl class="mt-2 grid grid-cols-2 gap-2">
          <div v-for="{ label, chance } in chances" :key="label" class="rounded-card bg-sunken px-3 py-2">
            <dt class="text-xs">{{ label }}</dt>
            <dd class="text-2xl font-extrabold text-ink">{{ percentOf(chance) }}</dd>
          </div>
        </dl>
        <p v-if="chances.length > 1" class="mt-2 text-xs">{{ t('odds.mulliganHint') }}</p>
      </template>
    </div>
  </section>
</template>
