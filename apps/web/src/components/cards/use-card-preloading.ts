import { watch } from 'vue'
import { facePictureOf } from '@/components/decks/face/face-pictures'
import { locale } from '@/locales/i18n'
import { type PicturedCard, useCatalogStore } from '@/stores/catalog'
import { useRoomStore } from '@/stores/room'
import { indexSeenFaces } from './log/seen-faces'
import { useTable } from './state/use-table'

/** Readies the pictures of the cards that may turn up: the player's own deck, or all that a replay shows its viewer. */
export function useCardPreloading(): void {
  const store = useRoomStore()
  const catalog = useCatalogStore()
  const { ownSide } = useTable()

  function comingCards(): PicturedCard[] {
    const recording = store.source?.recording
    if (recording) return [...new Set(indexSeenFaces(recording.entries, store.view).values())]
    const deck = ownSide.value?.deck
    return deck ? [...deck.cards, ...deck.actionPointCards] : []
  }

  async function preload(): Promise<void> {
    const cards = comingCards()
    await catalog.preloadImages(cards)
    for (const card of cards)
      if (!catalog.imageUrlOf(card)) facePictureOf(card.cardNumber, catalog.infoOf(card.cardNumber))
  }

  watch([() => JSON.stringify(ownSide.value?.deck), () => store.source?.recording, locale], preload, {
    immediate: true,
  })
}
