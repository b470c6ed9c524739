<script setup lang="ts">
import { countCards, type DeckEntry, deckStatistics, TOP_CHARTED_COST } from '@playuniare/core/decks'
import { computed } from 'vue'
import { useCatalogStore } from '../faces/catalog'
import { useCardFaceText } from '../faces/locales/card-face'
import { TRIGGER_ICONS } from '../faces/trigger-icons'
import { useDeckText } from './locales/decks'

const { cards } = defineProps<{ cards: readonly DeckEntry[] }>()
const { t } = useDeckText()
const faceText = useCardFaceText()
const catalog = useCatalogStore()
const statistics = computed(() => deckStatistics(cards, catalog.infoOf))
const mostByCost = computed(() => Math.max(1, ...statistics.value.byCost))
const mostByTrigger = computed(() => Math.max(1, ...statistics.value.byTrigger.map(({ count }) => count)))
</script>

<template>
  <section v-if="statistics.unknownCount < countCards(cards)" class="panel p-5">
    <h2 class="eyebrow">{{ t('charts.byCost') }}</h2>
    <dl class="mt-3 flex gap-1.5 text-center text-xs" data-chart="cost">
      <div v-for="(count, cost) in statistics.byCost" :key="cost" class="flex flex-1 flex-col-reverse">
        <dt class="border-t border-line-strong pt-1 text-ink-muted">
          {{ cost === TOP_CHARTED_COST ? t('charts.topCost', { cost }) : cost }}
        </dt>
        <dd class="flex h-22 flex-col justify-end gap-0.5 font-semibold" :class="{ 'text-ink-faint': count === 0 }">
          {{ count }}
          <span class="rounded-t bg-seat-0" :style="{ height: `${(count / mostByCost) * 75}%` }" />
        </dd>
      </div>
    </dl>
    <h2 class="eyebrow mt-5">{{ t('charts.byTrigger') }}</h2>
    <dl class="mt-3 grid grid-cols-[auto_1fr] gap-x-3 gap-y-1.5 text-xs" data-chart="trigger">
      <template v-for="{ trigger, count } in statistics.byTrigger" :key="trigger">
        <dt class="flex items-center gap-1.5 text-ink-muted">
          <component :is="trigger === 'none' ? 'span' : TRIGGER_ICONS[trigger]" class="size-3.5" aria-hidden="true" />
          {{ faceText.t(`triggers.${trigger}`) }}
        </dt>
        <dd class="flex items-center gap-2 font-semibold">
          <span class="h-2 rounded-full bg-seat-0" :style="{ width: `${(count / mostByTrigger) * 85}%` }" />{{ count }}
        </dd>
      </template>
    </dl>
    <p v-if="statistics.unknownCount > 0" class="mt-3 text-xs text-ink-muted">
      {{ t('charts.unknown', { count: statistics.unknownCount }) }}
    </p>
  </section>
</template>
