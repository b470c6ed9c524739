<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { useCardMoves } from '../actions/use-card-moves'
import { placesIn } from '../layout/places'
import { useCardActionsText } from '../locales/card-actions'
import { useCardsText } from '../locales/cards'
import { type CountPurpose, useOverlays } from '../state/use-overlays'
import { useTable } from '../state/use-table'
import TableSheet from './TableSheet.vue'

const { purpose } = defineProps<{ purpose: CountPurpose }>()
const { t } = useCardsText()
const { t: tAction } = useCardActionsText()
const { table, nearSeat, send } = useTable()
const { move } = useCardMoves()
const { sheet } = useOverlays()

const LARGEST_COUNT = 10
const deck = computed(() => placesIn(table.value, nearSeat.value, 'deck'))

function choose(count: number): void {
  sheet.value = undefined
  if (purpose === 'drawMany') void send({ type: 'card-drawn', count })
  else if (purpose === 'lookTop' || purpose === 'lookBottom')
    void send({ type: 'look-started', kind: purpose === 'lookTop' ? 'top' : 'bottom', count })
  else move(deck.value.slice(0, count), purpose === 'revealTop' ? 'reveal' : 'sideline')
}

useEventListener('keydown', (event) => {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]
  if (digit === undefined) return
  event.preventDefault()
  choose(Number(digit) || LARGEST_COUNT)
})
</script>

<template>
  <TableSheet size="sm" :title="tAction(`labels.${purpose}`).replace('…', '')" :description="t('sheets.howMany')">
    <div class="grid grid-cols-5 gap-2">
      <UiButton
        v-for="count in LARGEST_COUNT"
        :key="count"
        size="lg"
        class="px-0!"
        :disabled="count > deck.length"
        @click="choose(count)"
      >
        {{ count }}
      </UiButton>
    </div>
  </TableSheet>
</template>
