<script setup lang="ts">
import type { Card, RunEvent } from '@playuniare/core/dungeon'
import UiFlight from '@/components/UiFlight.vue'
import { centerOfElement, useFlights } from '@/components/use-flights'
import DungeonCard from './cards/DungeonCard.vue'
import GameIcon from './GameIcon.vue'
import { type Described, describePotion, describeRelic, describeSouls } from './rooms/describe-option'
import { useRun } from './use-run'

/** What the hero gains shines for a moment in mid-screen, and flies to where it is kept. */
interface Gain {
  kind: keyof typeof MOTIONS
  home: string
  card?: Card
  thing?: Described
}

const { hero, onEvent } = useRun()
const { flights, fly, land } = useFlights<Gain & { delay: number }>()
const DURATION_MS = 950
const STAGGER_MS = 450
/** A card turns over, a relic spins, a potion is shaken and a soul swells. */
const MOTIONS = {
  card: { transform: ['rotateY(90deg)', 'none', 'none', 'none', 'none'] },
  relic: { rotate: ['-200deg', '0deg', '0deg', '0deg', '0deg'] },
  potion: { rotate: ['0deg', '-16deg', '16deg', '-8deg', '0deg'] },
  soul: { transform: ['scaleY(2)', 'none', 'scale(1.15)', 'none', 'none'] },
}

function gainOf(event: RunEvent): Gain | undefined {
  if (!('seat' in event) || event.seat !== hero.value?.unit) return undefined
  if (event.type === 'card-gained') return { kind: 'card', home: '[data-deck]', card: event.card }
  if (event.type === 'relic-gained')
    return { kind: 'relic', home: '[data-relics] li:last-child', thing: describeRelic(event.relicId) }
  if (event.type === 'soul-earned') return { kind: 'soul', home: '[data-portrait]', thing: describeSouls(1) }
  if (event.type !== 'potion-gained') return undefined
  return { kind: 'potion', home: `[data-potion-slot="${event.slot}"]`, thing: describePotion(event.potionId) }
}

onEvent((event) => {
  const gain = gainOf(event)
  const middle = { x: innerWidth / 2, y: innerHeight * 0.4 }
  if (gain) fly({ ...gain, delay: flights.value.length * STAGGER_MS }, middle, centerOfElement(gain.home))
})
</script>

<template>
  <UiFlight
    v-for="{ id, cargo, from, to } in flights"
    :key="id"
    :from="from"
    :to="to"
    :keyframes="{ opacity: [0, 1, 1, 1, 0.6], scale: [0.4, 1.1, 1, 1, 0.15], ...MOTIONS[cargo.kind] }"
    :timing="{ duration: DURATION_MS, delay: cargo.delay }"
    :hover="0.72"
    @landed="land(id)"
  >
    <div :data-gain="cargo.kind" class="relative w-[clamp(6rem,22dvh,11rem)]" :style="{ '--tint': cargo.thing?.tint }">
      <div class="rays absolute top-1/2 left-1/2 aspect-square w-[240%] -translate-1/2" />
      <DungeonCard v-if="cargo.card" :card="cargo.card" />
      <GameIcon
        v-else-if="cargo.thing"
        :name="cargo.thing.icon"
        :tint="cargo.thing.tint"
        is-outlined
        class="relative"
      />
    </div>
  </UiFlight>
</template>

<style scoped>
.rays {
  background: repeating-conic-gradient(var(--tint, var(--color-accent)) 0 10deg, transparent 10deg 30deg);
  mask: radial-gradient(closest-side, black, transparent);
}
</style>
