<script setup lang="ts">
import { opponentOf, type ReadonlyEffect, type Zone } from '@playuniare/core/cards'
import { computed } from 'vue'
import { seatColor } from '@/components/seat-color'
import { useRoomStore } from '@/room/store'
import { centerOf, type Point } from '../layout/rect'
import { useBoard } from '../state/use-board'
import { useTable } from '../state/use-table'

interface Arrow {
  key: string
  kind: 'attack' | 'effect'
  seat: number
  from: Point
  path: string
}

const store = useRoomStore()
const { table, places } = useTable()
const { spriteOf, areaOf, geometry } = useBoard()

function zoneCenter(seat: number, zone: Zone): Point | undefined {
  const area = areaOf(seat, zone)
  return area && centerOf(area.rect)
}

/** A card deep in a pile is not drawn, so its pile stands for it. */
function pointOf(key: string | undefined): Point | undefined {
  const place = places.value.get(key ?? '')
  return place && (spriteOf(place.key) ?? zoneCenter(place.seat, place.zone))
}

/** From one card's edge to the other's, so that both stay readable. Where there is no face to read, it goes all the way. */
function bend(start: Point, end: Point, { hasFace = true } = {}): Pick<Arrow, 'from' | 'path'> {
  const reach = (start.y > end.y ? -0.6 : 0.6) * geometry.value.cardWidth
  const from = { x: start.x, y: start.y + reach }
  const to = hasFace && Math.abs(end.y - start.y) > 3 * Math.abs(reach) ? { x: end.x, y: end.y - reach } : end
  const by = { x: (from.x + to.x) / 2 + (to.y - from.y) * 0.18, y: (from.y + to.y) / 2 - (to.x - from.x) * 0.08 }
  return { from, path: `M${from.x} ${from.y} Q${by.x} ${by.y} ${to.x} ${to.y}` }
}

function attackArrows(): Arrow[] {
  const { attack } = table.value
  const from = pointOf(attack?.attackerId)
  if (!attack || !from) return []
  const { attackId, seat, blockerId, targetId } = attack
  const defender = spriteOf(blockerId ?? targetId)
  const to = defender ?? zoneCenter(opponentOf(seat), 'life') ?? { x: from.x, y: geometry.value.bar.y }
  return [{ key: `attack ${attackId} ${blockerId}`, kind: 'attack', seat, ...bend(from, to, { hasFace: !!defender }) }]
}

function effectArrows({ effectId, seat, source, targets, ask }: ReadonlyEffect): Arrow[] {
  const from = pointOf(source?.instanceId) ?? zoneCenter(seat, 'hand')
  const ends = targets.map(({ instanceId, zone }) =>
    places.value.get(instanceId)?.zone === zone ? pointOf(instanceId) : undefined,
  )
  if (ask?.kind === 'randomDiscard') ends.push(zoneCenter(opponentOf(seat), 'hand'))
  return ends.flatMap((to, index) =>
    from && to ? { key: `effect ${effectId} ${index}`, kind: 'effect' as const, seat, ...bend(from, to) } : [],
  )
}

const arrows = computed(() => [...attackArrows(), ...table.value.effects.flatMap(effectArrows)])
</script>

<template>
  <svg
    v-for="({ key, kind, seat, from, path }, index) in arrows"
    :key="key"
    :data-attack-arrow="kind === 'attack' || undefined"
    :data-effect-arrow="kind === 'effect' || undefined"
    class="pointer-events-none absolute inset-0 z-255 size-full text-(--tint)"
    :class="{ 'animate-fade-in': store.mode !== 'replay' }"
    :style="{ '--tint': seatColor(seat) }"
    aria-hidden="true"
  >
    <marker
      :id="`arrow-head-${index}`"
      viewBox="0 0 10 10"
      refX="5"
      refY="5"
      markerWidth="3.5"
      markerHeight="3.5"
      orient="auto"
    >
      <path d="M1 1 9 5 1 9 3 5Z" class="fill-current stroke-sunken" stroke-width="0.7" stroke-linejoin="round" />
    </marker>
    <g class="fill-none" stroke-linecap="round" :stroke-dasharray="kind === 'effect' ? '2 12' : undefined">
      <path :d="path" class="stroke-sunken/70" stroke-width="10" />
      <path :d="path" class="stroke-current" stroke-width="6" :marker-end="`url(#arrow-head-${index})`" />
    </g>
    <circle :cx="from.x" :cy="from.y" r="7" class="fill-current stroke-sunken" stroke-width="2" />
  </svg>
</template>
