import { computed, type ComputedRef } from 'vue'
import type { Place } from '../layout/places'
import { useOverlays } from '../state/use-overlays'

export interface Picks {
  /** In the order picked. A card that has left the sheet drops out. */
  picked: ComputedRef<Place[]>
  keys: ComputedRef<string[]>
  toggle(place: Place): void
  clear(): void
}

export function usePicks(places: () => Place[]): Picks {
  const { pickedKeys: wanted } = useOverlays()
  const picked = computed(() => wanted.value.flatMap((key) => places().filter((place) => place.key === key)))
  const keys = computed(() => picked.value.map(({ key }) => key))
  return {
    picked,
    keys,
    toggle: ({ key }) =>
      (wanted.value = keys.value.includes(key) ? keys.value.filter((other) => other !== key) : [...keys.value, key]),
    clear: () => (wanted.value = []),
  }
}
