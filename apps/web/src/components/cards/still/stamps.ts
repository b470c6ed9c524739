import { type ShallowRef, shallowRef } from 'vue'
import { loadImage, type Pen } from '@/components/decks/face/bitmaps'
import { memoize } from '@/composables/memoize'
import { CARD_RATIO } from '../layout/geometry'

type Stamp = ImageBitmap | undefined

/** Pictures at their size on screen, which a canvas copies many times faster than it scales. Undefined until loaded. */
export interface Stamps {
  /** The size of a card on a line. */
  card: { width: number; height: number }
  pixelRatio: number
  /** With its corners and its shadow, and `SHADOW_MARGIN` all round. */
  cardOf(address: string): Stamp
  iconOf(address: string): Stamp
}

export const SHADOW_MARGIN = 7
const ICON_SIZE = 14

/** Reading a stamp starts to make it, and is reactive. */
export function createStamps(cardWidth: number, pixelRatio: number): Stamps {
  const card = { width: cardWidth, height: cardWidth / CARD_RATIO }

  function stamper(
    width: number,
    height: number,
    paint: (pen: Pen, image: HTMLImageElement) => void,
  ): (address: string) => Stamp {
    async function stampOf(image: HTMLImageElement): Promise<Stamp> {
      const size = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) }
      const pen = Object.assign(document.createElement('canvas'), size).getContext('2d', { willReadFrequently: true })
      if (!pen) return undefined
      pen.scale(pixelRatio, pixelRatio)
      pen.imageSmoothingQuality = 'high'
      paint(pen, image)
      return createImageBitmap(pen.canvas)
    }
    const start = memoize(
      (address: string): ShallowRef<Stamp> => {
        const stamp = shallowRef<Stamp>()
        // The catalog reports a missing image, and the card then takes another address.
        loadImage(address)
          .then(stampOf)
          .then(
            (made) => (stamp.value = made),
            () => undefined,
          )
        return stamp
      },
      (address) => address,
    )
    return (address) => start(address).value
  }

  function paintCard(pen: Pen, image: HTMLImageElement): void {
    pen.translate(SHADOW_MARGIN, SHADOW_MARGIN)
    pen.roundRect(0, 0, card.width, card.height, card.width / 20)
    pen.save()
    Object.assign(pen, { shadowColor: 'rgb(0 0 0 / 0.6)', shadowBlur: 5 * pixelRatio, shadowOffsetY: 2 * pixelRatio })
    pen.fill()
    pen.restore()
    pen.clip()
    // As `background-size: cover` does, since an operator's images may be of any shape.
    const scale = Math.max(card.width / image.width, card.height / image.height)
    const [width, height] = [image.width * scale, image.height * scale]
    pen.drawImage(image, (card.width - width) / 2, (card.height - height) / 2, width, height)
  }

  return {
    card,
    pixelRatio,
    cardOf: stamper(card.width + 2 * SHADOW_MARGIN, card.height + 2 * SHADOW_MARGIN, paintCard),
    iconOf: stamper(ICON_SIZE, ICON_SIZE, (pen, image) => pen.drawImage(image, 0, 0, ICON_SIZE, ICON_SIZE)),
  }
}
