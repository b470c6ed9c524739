<script setup lang="ts">
import { computed } from 'vue'
import { useCardsText } from '../locales/cards'
import { useBoard } from '../state/use-board'
import { useTable } from '../state/use-table'
import { zoneNameOf } from './describe-place'
import { listTallies, type Tally } from './pills'
import TablePill from './TablePill.vue'

const { t } = useCardsText()
const { table, seatName } = useTable()
const { areas } = useBoard()

function describe({ seat, zone, pill, isOpenHand }: Tally): string {
  return [zoneNameOf(seatName(seat), zone), pill.text, isOpenHand && t('card.handOpen')].filter(Boolean).join(', ')
}

const tallies = computed(() =>
  listTallies(table.value, areas.value).map((tally) => ({
    ...tally,
    key: `${tally.seat} ${tally.zone}`,
    label: describe(tally),
  })),
)
</script>

<template>
  <TablePill
    v-for="{ x, y, isBesideHand, pill, key, label } in tallies"
    :key="key"
    v-bind="pill"
    role="img"
    :aria-label="label"
    class="pointer-events-none absolute -translate-y-full"
    :class="isBesideHand ? 'z-250 -translate-x-full' : 'z-41 -translate-x-1/2'"
    :style="{ left: `${x}px`, top: `${y}px` }"
  />
</template>
