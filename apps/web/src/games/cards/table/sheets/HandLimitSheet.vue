<script setup lang="ts">
import { HAND_LIMIT } from '@playuniare/core/cards'
import { computed } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { action } from '../actions/action'
import { placesIn } from '../layout/places'
import { useCardsText } from '../locales/cards'
import { useOverlays } from '../state/use-overlays'
import { useTable } from '../state/use-table'
import CardGrid from './CardGrid.vue'
import TableSheet from './TableSheet.vue'
import { usePicks } from './use-picks'

const { t } = useCardsText()
const { table, nearSeat, send } = useTable()
const { sheet } = useOverlays()
const places = computed(() => placesIn(table.value, nearSeat.value, 'hand'))
const { keys, toggle } = usePicks(() => places.value)
const excess = computed(() => places.value.length - HAND_LIMIT)
const isPickedRight = computed(() => keys.value.length === excess.value)

function endTurn(removedIds: string[]): void {
  void send({ type: 'turn-ended', turnNumber: table.value.turn?.number ?? 0, removedIds })
  sheet.value = undefined
}
</script>

<template>
  <TableSheet
    :title="t('sheets.handLimit', { count: excess })"
    :description="t('sheets.handLimitHint', { limit: HAND_LIMIT })"
    :key-actions="isPickedRight ? [action('endTurn', () => endTurn(keys), table.turn?.number)] : []"
  >
    <CardGrid :places="places" :picked="keys" @card-picked="toggle" />
    <template #footer>
      <UiButton size="sm" variant="ghost" @click="endTurn([])">{{ t('sheets.keepAll') }}</UiButton>
      <UiButton size="sm" variant="primary" :disabled="!isPickedRight" @click="endTurn(keys)">{{
        t('sheets.removeAndEnd')
      }}</UiButton>
    </template>
  </TableSheet>
</template>
