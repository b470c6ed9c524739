<script setup lang="ts">
import { type IslandEvent, isIslandEvent, type Resource } from '@playuniare/core/island'
import { usePreferredReducedMotion } from '@vueuse/core'
import { onScopeDispose, ref } from 'vue'
import { playSound } from '@/browser/sound'
import { showToast } from '@/components/ui/toasts'
import { useIslandText } from '@/locales/island'
import { useRoomStore } from '@/stores/room'
import ResourceChip from './ResourceChip.vue'

interface Flight {
  id: number
  resource: Resource
  from: string
  to: string
}

const { t } = useIslandText()
const store = useRoomStore()
const motion = usePreferredReducedMotion()
const flights = ref<Flight[]>([])
let flightCount = 0

const SOUNDS: Partial<Record<IslandEvent['type'], Parameters<typeof playSound>[0]>> = {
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

function centerOf(selector: string): string | undefined {
  const box = document.querySelector(selector)?.getBoundingClientRect()
  return box && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`
}

function fly(resource: Resource, source: string, seat: number): void {
  const [from, to] = [
    centerOf(source),
    centerOf(seat === store.seat ? `[data-hand="${resource}"]` : `[data-player="${seat}"]`),
  ]
  if (from && to && motion.value !== 'reduce' && !document.hidden)
    flights.value.push({ id: flightCount++, resource, from, to })
}

function react(event: IslandEvent): void {
  const sound = SOUNDS[event.type]
  if (sound) playSound(sound)
  if (event.type === 'resources-produced')
    for (const { seat, tile, resource } of event.yields) fly(resource, `[data-tile="${tile}"]`, seat)
  if (event.type === 'card-bought' && event.seat === store.seat && event.card)
    showToast(t('cards.drawn', { name: t(`cards.names.${event.card}`) }))
  if (event.type === 'card-played' && event.seat !== store.seat)
    showToast(t('cards.played', { name: store.nameOf(event.seat), card: t(`cards.names.${event.card}`) }))
  if (event.type !== 'card-stolen' || !event.resource) return
  fly(event.resource, `[data-player="${event.victim}"]`, event.seat)
  if (event.victim === store.seat)
    showToast(t('robbed', { name: store.nameOf(event.seat), resource: t(`resources.${event.resource}`) }))
}

function launch(element: Element, done: () => void): void {
  const flight = flights.value.find(({ id }) => String(id) === element.getAttribute('data-flight'))
  if (!flight) return done()
  const timing = {
    duration: 650,
    delay: flights.value.indexOf(flight) * 60,
    easing: 'ease-in-out',
    fill: 'both',
  } as const
  element.animate(
    { translate: [flight.from, flight.from, flight.to], scale: [0.4, 1.2, 0.8], opacity: [0, 1, 1, 1, 0] },
    timing,
  ).onfinish = () => {
    flights.value = flights.value.filter(({ id }) => id !== flight.id)
    done()
  }
}

onScopeDispose(store.onEntry(({ events }) => events.filter(isIslandEvent).forEach(react)))
</script>

<template>
  <TransitionGroup
    tag="div"
    :css="false"
    class="pointer-events-none fixed top-0 left-0 z-30 text-3xl"
    aria-hidden="true"
    @enter="launch"
  >
    <div v-for="{ id, resource } in flights" :key="id" :data-flight="id" class="absolute -mt-5 -ml-4">
      <ResourceChip :resource="resource" />
    </div>
  </TransitionGroup>
</template>
