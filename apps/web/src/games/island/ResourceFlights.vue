<script setup lang="ts">
import { type IslandEvent, isIslandEvent, type Resource } from '@playuniare/core/island'
import { showToast } from '@/components/toasts'
import UiFlight from '@/components/UiFlight.vue'
import { centerOfElement, useFlights } from '@/components/use-flights'
import { playSound, type SoundName } from '@/platform/sound'
import { useRoomStore } from '@/room/store'
import { useIslandText } from './locales/island'
import ResourceChip from './ResourceChip.vue'
import { useIsland } from './use-island'

const { t } = useIslandText()
const store = useRoomStore()
const { ownSeat } = useIsland()
const { flights, fly, land } = useFlights<Resource>()

const SOUNDS: Partial<Record<IslandEvent['type'], SoundName>> = {
  'dice-rolled': 'dice',
  'road-built': 'place',
  'settlement-built': 'place',
  'city-built': 'place',
  'robber-moved': 'attack',
  'card-bought': 'draw',
  'card-played': 'flip',
  'trade-offered': 'ping',
  'players-traded': 'draw',
  'bank-traded': 'draw',
}

function handOver(resource: Resource, source: string, seat: number): void {
  const hand = seat === store.seat ? `[data-hand="${resource}"]` : `[data-player="${seat}"]`
  fly(resource, centerOfElement(source), centerOfElement(hand))
}

function tellLoss({ seat, resource }: { seat: number; resource: Resource }, count: number): void {
  if (count > 0) showToast(t('robbed', { name: store.nameOf(seat), resource: t(`resources.${resource}`), count }))
}

function react(event: IslandEvent): void {
  const sound = SOUNDS[event.type]
  if (sound) playSound(sound)
  if (event.type === 'resources-produced')
    for (const { seat, tile, resource } of event.yields) handOver(resource, `[data-tile="${tile}"]`, seat)
  if (event.type === 'card-bought' && event.seat === ownSeat.value && event.card)
    showToast(t('cards.drawn', { name: t(`cards.names.${event.card}`) }))
  if (event.type === 'monopoly-taken') tellLoss(event, event.counts[ownSeat.value ?? -1] ?? 0)
  if (event.type !== 'card-stolen' || !event.resource) return
  handOver(event.resource, `[data-player="${event.victim}"]`, event.seat)
  if (event.victim === ownSeat.value) tellLoss({ seat: event.seat, resource: event.resource }, 1)
}

store.onEntry(({ events }) => events.filter(isIslandEvent).forEach(react))
</script>

<template>
  <UiFlight
    v-for="({ id, cargo, from, to }, order) in flights"
    :key="id"
    :from="from"
    :to="to"
    :keyframes="{ scale: [0.4, 1.2, 0.8], opacity: [0, 1, 1, 1, 0] }"
    :timing="{ duration: 650, delay: order * 60, easing: 'cubic-bezier(0.7, 0, 0.3, 1)' }"
    @landed="land(id)"
  >
    <ResourceChip :resource="cargo" class="text-3xl" />
  </UiFlight>
</template>
