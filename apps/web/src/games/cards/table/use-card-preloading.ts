import { type Ref, shallowRef, watch, watchEffect } from 'vue'
import { useRoomStore } from '@/room/store'
import { type PicturedCard, useCatalogStore } from '../faces/catalog'
import { facePictureOf } from '../faces/face-pictures'
import { indexSeenFaces } from './log/seen-faces'
import { useTable } from './state/use-table'

/**
 * Readies the pictures of the cards that may turn up: the player's own deck, or all that a replay shows its viewer.
 * Returns their addresses.
 */
export function useCardPreloading(): Readonly<Ref<string[]>> {
  const store = useRoomStore()
  const catalog = useCatalogStore()
  const { ownSide } = useTable()
  const requested = shallowRef<PicturedCard[]>([])
  const addresses = shallowRef<string[]>([])

  function comingCards(): PicturedCard[] {
    const recording = store.source?.recording
    if (recording) return [...new Set(indexSeenFaces(recording.entries, store.view).values())]
    const deck = ownSide.value?.deck
    return deck ? [...deck.cards, ...deck.actionPointCards] : []
  }

  async function preload(): Promise<void> {
    const cards = comingCards()
    await catalog.preloadImages(cards)
    requested.value = cards
  }

  /** Asking for a drawn face is what starts its painting. */
  function addressOf(card: PicturedCard): string | undefined {
    return catalog.imageUrlOf(card) ?? facePictureOf(card.cardNumber, catalog.infoOf(card.cardNumber)).value.address
  }

  watch([() => JSON.stringify(ownSide.value?.deck), () => store.source?.recording], preload, { immediate: true })
  watchEffect(() => (addresses.value = requested.value.flatMap((card) => addressOf(card) ?? [])))
  return addresses
}
