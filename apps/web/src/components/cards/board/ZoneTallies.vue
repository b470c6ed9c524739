<script setup lang="ts">
import { useSettled } from '@/room/use-scrubbing'
import { useBoard } from '../state/use-board'
import { useTable } from '../state/use-table'
import { listTallies } from './pills'
import TablePill from './TablePill.vue'

const { table } = useTable()
const { areas } = useBoard()
const tallies = useSettled(() => listTallies(table.value, areas.value))
</script>

<template>
  <TablePill
    v-for="{ key, x, y, isBesideHand, pill, label } in tallies"
    :key="key"
    v-bind="pill"
    role="img"
    :aria-label="label"
    class="pointer-events-none absolute -translate-y-full"
    :class="isBesideHand ? 'z-250 -translate-x-full' : 'z-9 -translate-x-1/2'"
    :style="{ left: `${x}px`, top: `${y}px` }"
  />
</template>
