<script setup lang="ts">
import { type Card, cardOf } from '@playuniare/core/dungeon'
import type { Position } from '@vueuse/core'
import { watch } from 'vue'
import UiFlight from '@/components/UiFlight.vue'
import { centerOfElement, useFlights } from '@/components/use-flights'
import DungeonCard from '../cards/DungeonCard.vue'
import { useRun } from '../use-run'
import { useCardPlay } from './use-card-play'

const { hero, onEvent } = useRun()
const { selectedId } = useCardPlay()
const { flights, fly, land } = useFlights<Card>()
const figureOf = (unit: number): Position | undefined => centerOfElement(`[data-figure="${unit}"]`)

// A card leaves the hand before the server answers, so its place is noted as it is let go.
let letGo: { instanceId?: number; at?: Position } = {}
watch(selectedId, (_, instanceId) => (letGo = { instanceId, at: centerOfElement('[data-hand] [aria-pressed=true]') }), {
  flush: 'sync',
})

onEvent((event) => {
  if (event.type === 'card-landed')
    fly(event.card, centerOfElement('[data-bar]'), figureOf(event.target ?? -1) ?? centerOfElement('[data-enemies]'))
  if (event.type !== 'card-played') return
  const { seat, card, target } = event
  const heldAt = letGo.instanceId === card.instanceId ? letGo.at : undefined
  const from = seat === hero.value?.unit ? (heldAt ?? centerOfElement('[data-hand]')) : figureOf(seat)
  // A lofted card goes up, and comes down when it lands.
  if (cardOf(card).landing.length > 0) return fly(card, from, centerOfElement('[data-bar]'))
  const isAtAll = target === null && cardOf(card).kind === 'attack'
  fly(card, from, isAtAll ? centerOfElement('[data-enemies]') : figureOf(target ?? seat))
})
</script>

<template>
  <UiFlight
    v-for="{ id, cargo, from, to } in flights"
    :key="id"
    :from="from"
    :to="to"
    :keyframes="{ scale: [1, 0.4], opacity: [1, 1, 1, 0] }"
    :timing="{ duration: 250, easing: 'ease-in' }"
    @landed="land(id)"
  >
    <div class="w-[clamp(6rem,18dvh,11rem)]"><DungeonCard :card="cargo" /></div>
  </UiFlight>
</template>
