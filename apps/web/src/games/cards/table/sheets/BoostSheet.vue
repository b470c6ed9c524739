<script setup lang="ts">
import { BP_MARKS, type Duration, type Keyword, KEYWORDS, MAX_GRANTS, NO_MARKS } from '@playuniare/core/cards'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { action } from '../actions/action'
import { useCardMoves } from '../actions/use-card-moves'
import ActionButton from '../bar/ActionButton.vue'
import { cardNameOf, signed } from '../board/describe-place'
import type { Place } from '../layout/places'
import { useCardsText } from '../locales/cards'
import { useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import TableSheet from './TableSheet.vue'

const { place } = defineProps<{ place: Place }>()
const { t } = useCardsText()
const { send } = useTable()
const { changeBp } = useCardMoves()
const { sheet } = useOverlays()
const selection = useSelection()

const ROWS = [
  { until: 'thisTurn', amounts: [500, 1000, 1500, 2000, 3000, 4000, -500, -1000, -1500, -2000, -3000, -4000] },
  { until: 'untilNextTurn', amounts: [500, 1000, 1500, 2000, 3000, -1000] },
] as const
const STANDING_AMOUNTS = [1000, 2000, 3000]
const grants = computed(() => (place.card?.marks ?? NO_MARKS).grants)
const editMarks = action('editMarks', () => (sheet.value = { kind: 'marks', key: place.key }))

function finish(): void {
  sheet.value = undefined
  selection.clear()
}

function boost(amount: number, until: Duration, isTapped?: false): void {
  changeBp(place, amount, BP_MARKS[until], isTapped)
  finish()
}

function grant(keyword: Keyword, until: Duration): void {
  void send({ type: 'card-annotated', instanceId: place.key, marks: { grants: [...grants.value, { keyword, until }] } })
  finish()
}
</script>

<template>
  <TableSheet size="lg" :title="cardNameOf(place)">
    <div class="grid items-start gap-x-4 gap-y-2 md:grid-cols-2">
      <div
        v-for="{ until, amounts } in ROWS"
        :key="until"
        role="group"
        :aria-label="t(`durations.${until}`)"
        class="grid gap-1"
      >
        <p class="text-xs font-semibold text-ink-muted" aria-hidden="true">{{ t(`durations.${until}`) }}</p>
        <div v-if="until === 'thisTurn' && place.card?.isTapped" class="grid grid-cols-3 gap-1">
          <UiButton
            v-for="amount in STANDING_AMOUNTS"
            :key="amount"
            size="sm"
            class="px-0! max-sm:text-xs"
            @click="boost(amount, until, false)"
            >{{ t('marks.standAnd', { amount: signed(amount) }) }}</UiButton
          >
        </div>
        <div class="grid grid-cols-6 gap-1">
          <UiButton
            v-for="amount in amounts"
            :key="amount"
            size="sm"
            class="px-0! max-sm:text-xs"
            @click="boost(amount, until)"
            >{{ signed(amount) }}</UiButton
          >
        </div>
        <div class="flex flex-wrap gap-1">
          <UiButton
            v-for="keyword in KEYWORDS"
            :key="keyword"
            size="sm"
            class="min-w-fit! grow basis-1/5 px-2! max-sm:text-xs"
            :disabled="grants.length >= MAX_GRANTS"
            @click="grant(keyword, until)"
            >{{ t(`keywords.${keyword}`) }}</UiButton
          >
        </div>
      </div>
    </div>
    <template #footer><ActionButton :action="editMarks" /></template>
  </TableSheet>
</template>
