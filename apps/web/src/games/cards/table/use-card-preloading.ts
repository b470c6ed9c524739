import { computed, watch } from 'vue'
import { keepIfEqual } from '@/platform/keep-if-equal'
import { useRoomStore } from '@/room/store'
import { type PicturedCard, useCatalogStore } from '../faces/catalog'
import { indexSeenFaces } from './log/seen-faces'
import { useTable } from './state/use-table'

/** Fetches the images of the cards that may turn up: the player's own deck, or all that a replay shows its viewer. */
export function useCardPreloading(): void {
  const store = useRoomStore()
  const catalog = useCatalogStore()
  const { ownSide } = useTable()
  const ownCards = computed<PicturedCard[]>((last) => {
    const deck = ownSide.value?.deck
    return keepIfEqual(last, deck ? [...deck.cards, ...deck.actionPointCards] : [])
  })

  watch(
    [ownCards, () => store.source?.recording],
    ([cards, recording]) =>
      catalog.preloadImages(recording ? [...indexSeenFaces(recording.entries, store.view).values()] : cards),
    { immediate: true },
  )
}
