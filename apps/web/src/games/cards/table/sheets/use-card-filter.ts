import { ref, type Ref } from 'vue'
import { cardNameOf } from '../board/describe-place'
import type { Place } from '../layout/places'

/** Narrows a sheet to the cards whose name or number holds what is typed. */
export function useCardFilter(): { query: Ref<string>; matches(place: Place): boolean } {
  const query = ref('')
  return {
    query,
    matches: (place) =>
      `${cardNameOf(place)} ${place.card?.cardNumber}`.toLowerCase().includes(query.value.trim().toLowerCase()),
  }
}
