import { computed } from 'vue'
import { memoize } from '@/platform/memoize'
import { type PicturedCard, useCatalogStore } from './catalog'
import { facePictureOf, type Picture, pictureAt } from './face-pictures'

export interface CardPicture extends Picture {
  name: string
  isDrawn: boolean
}

/** The drawn face stays until an image has really arrived, so a slow or missing one never shows a gap. */
function findPicture(card: PicturedCard): CardPicture {
  const { cardNumber } = card
  const catalog = useCatalogStore()
  const url = catalog.requestImage(card)
  const picture = url ? pictureAt(url) : facePictureOf(cardNumber, catalog.infoOf(cardNumber)).value
  return { ...picture, name: catalog.nameOf(cardNumber), isDrawn: !url }
}

/** How a card looks. Every copy of it shares the answer. Asking fetches its image, so the viewer must know the card. */
export const pictureOf = memoize(
  (card: PicturedCard) => computed(() => findPicture(card)),
  ({ cardNumber, imageFileName }) => `${cardNumber} ${imageFileName}`,
)
