import { computed } from 'vue'
import { backgroundClassOf } from '@/browser/background-class'
import { facePictureOf } from '@/components/decks/face/face-pictures'
import { memoize } from '@/composables/memoize'
import { type PicturedCard, useCatalogStore } from '@/stores/catalog'

export interface CardPicture {
  name: string
  isDrawn: boolean
  /** The class that shows it. */
  background: string
}

/** The drawn face stays until an image has really arrived, so a slow or missing one never shows a gap. */
function findPicture(card: PicturedCard): CardPicture {
  const { cardNumber } = card
  const catalog = useCatalogStore()
  const url = catalog.requestImage(card)
  const image = url ? `url(${JSON.stringify(url)})` : facePictureOf(cardNumber, catalog.infoOf(cardNumber)).value
  return { name: catalog.nameOf(cardNumber), isDrawn: !url, background: backgroundClassOf(image) }
}

/** How a card looks. Every copy of it shares the answer. Asking fetches its image, so the viewer must know the card. */
export const pictureOf = memoize(
  (card: PicturedCard) => computed(() => findPicture(card)),
  ({ cardNumber, imageFileName }) => `${cardNumber} ${imageFileName}`,
)
