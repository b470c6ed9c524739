<script setup lang="ts">
import { opponentOf } from '@playuniare/core/cards'
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'
import { useRoomStore } from '@/room/store'
import { centerOf, type Point } from '../layout/rect'
import { useBoard } from '../state/use-board'
import { useTable } from '../state/use-table'

const store = useRoomStore()
const { table } = useTable()
const { spriteOf, areaOf, geometry } = useBoard()

const arrow = computed(() => {
  const { attack } = table.value
  const attacker = spriteOf(attack?.attackerId)
  if (!attack || !attacker) return undefined
  const { bar, cardWidth } = geometry.value
  // From the card's edge, so that its BP stays readable.
  const from = { x: attacker.x, y: attacker.y + (attacker.y > bar.y ? -0.45 : 0.45) * cardWidth }
  const life = areaOf(opponentOf(attack.seat), 'life')
  const to: Point =
    spriteOf(attack.blockerId ?? attack.targetId) ?? (life ? centerOf(life.rect) : { x: from.x, y: bar.y })
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) * 0.18, y: (from.y + to.y) / 2 - (to.x - from.x) * 0.08 }
  return {
    from,
    color: seatColor(attack.seat),
    key: `${attack.attackId} ${attack.blockerId}`,
    path: `M${from.x} ${from.y} Q${bend.x} ${bend.y} ${to.x} ${to.y}`,
  }
})
</script>

<template>
  <svg
    v-if="arrow"
    :key="arrow.key"
    data-attack-arrow
    class="pointer-events-none absolute inset-0 z-255 size-full text-(--tint)"
    :class="{ 'animate-fade-in': store.mode !== 'replay' }"
    :style="{ '--tint': arrow.color }"
    aria-hidden="true"
  >
    <marker
      id="attack-arrow-head"
      viewBox="0 0 10 10"
      refX="5"
      refY="5"
      markerWidth="4.5"
      markerHeight="4.5"
      orient="auto"
    >
      <path d="M1 1 9 5 1 9 3 5Z" class="fill-current stroke-sunken" stroke-width="0.7" stroke-linejoin="round" />
    </marker>
    <path :d="arrow.path" class="fill-none stroke-sunken/70" stroke-width="10" stroke-linecap="round" />
    <path
      :d="arrow.path"
      class="fill-none stroke-current"
      stroke-width="6"
      stroke-linecap="round"
      marker-end="url(#attack-arrow-head)"
    />
    <circle :cx="arrow.from.x" :cy="arrow.from.y" r="7" class="fill-current stroke-sunken" stroke-width="2" />
  </svg>
</template>
