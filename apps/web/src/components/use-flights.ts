import { type Position, usePreferredReducedMotion } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'

interface Flights<Cargo> {
  flights: Ref<{ id: number; cargo: Cargo; from: Position; to: Position }[]>
  /** Does nothing if an end is off screen, the tab is hidden or motion is unwanted. */
  fly(cargo: Cargo, from: Position | undefined, to: Position | undefined): void
  land(id: number): void
}

export function centerOfElement(selector: string): Position | undefined {
  const box = document.querySelector(selector)?.getBoundingClientRect()
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 }
}

/** What is in the air, each to be drawn by a `UiFlight`. */
export function useFlights<Cargo>(): Flights<Cargo> {
  const motion = usePreferredReducedMotion()
  const flights: Flights<Cargo>['flights'] = shallowRef([])
  let count = 0
  return {
    flights,
    fly(cargo, from, to) {
      if (from && to && motion.value !== 'reduce' && !document.hidden)
        flights.value = [...flights.value, { id: count++, cargo, from, to }]
    },
    land: (id) => void (flights.value = flights.value.filter((flight) => flight.id !== id)),
  }
}
