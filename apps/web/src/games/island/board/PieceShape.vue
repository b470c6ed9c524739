<script setup lang="ts">
import { seatColor } from '@/components/seat-color'
import type { Piece } from '../use-placing'

defineProps<{ piece: Piece | 'robber'; seat: number }>()

const OUTLINES = {
  road: 'M-34-8h68l7 8-7 8h-68l-7-8z',
  settlement: 'M-20 19v-21h-5l25-24 25 24h-5v21z',
  city: 'M-31 22v-38h-3l17-20 17 20h-3v10h26l11 12h-3v16z',
  robber: 'M-22 30q2-20 13-31a17 17 0 1 1 18 0q11 11 13 31z',
}
const DETAILS = {
  road: 'M-34 3h68l-2 5h-64z',
  settlement: 'M-25-2l25-24 25 24zM-5 19v-13h10v13z',
  city: 'M-34-16l17-20 17 20zM-3-6h26l11 12h-37zM-21-8h8v10h-8zM9 22v-11h9v11z',
  robber: 'M-11-19h22v7h-22z',
}
</script>

<template>
  <g stroke-linejoin="round">
    <path
      :d="OUTLINES[piece]"
      class="stroke-sunken"
      stroke-width="8"
      paint-order="stroke"
      :fill="piece === 'robber' ? 'var(--color-slate)' : seatColor(seat)"
    />
    <path :d="DETAILS[piece]" :class="piece === 'robber' ? 'fill-ink' : 'fill-black/35'" />
  </g>
</template>
