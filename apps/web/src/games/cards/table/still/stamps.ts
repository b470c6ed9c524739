import { shallowReactive } from 'vue'
import { createPen, loadImage, type Pen } from '../../faces/bitmaps'
import { CARD_RATIO } from '../layout/geometry'

/** Pictures as they lie on screen, which a canvas copies four times faster than it turns. Undefined until loaded. */
export interface Stamps {
  /** Of a card on a line. */
  cardSize: { width: number; height: number }
  pixelRatio: number
  /** With its corners and its shadow, in a margin that holds the shadow. */
  cardOf(address: string): { standing: ImageBitmap; resting: ImageBitmap } | undefined
  iconOf(address: string): ImageBitmap | undefined
}

export const SHADOW_MARGIN = 7
const ICON_SIZE = 14

/** Asking for a stamp starts to make it, and is reactive. */
function stamper<Stamp>(make: (image: HTMLImageElement) => Promise<Stamp>): (address: string) => Stamp | undefined {
  const started = new Set<string>()
  const made = shallowReactive(new Map<string, Stamp>())

  async function start(address: string): Promise<void> {
    started.add(address)
    made.set(address, await make(await loadImage(address)))
  }

  return (address) => {
    // An image that failed is tried again when it is next wanted, which the catalog decides.
    if (!started.has(address)) start(address).catch(() => started.delete(address))
    return made.get(address)
  }
}

export function createStamps(cardWidth: number, pixelRatio: number): Stamps {
  const cardSize = { width: cardWidth, height: cardWidth / CARD_RATIO }

  /** `paint` has its origin in the middle. */
  function stamp(width: number, height: number, paint: (pen: Pen) => void): Promise<ImageBitmap> {
    const pen = createPen(width * pixelRatio, height * pixelRatio)
    pen.setTransform(pixelRatio, 0, 0, pixelRatio, pen.canvas.width / 2, pen.canvas.height / 2)
    pen.imageSmoothingQuality = 'high'
    paint(pen)
    return createImageBitmap(pen.canvas)
  }

  function drawCentred(pen: Pen, image: CanvasImageSource, width: number, height: number): void {
    pen.drawImage(image, -width / 2, -height / 2, width, height)
  }

  function paintCard(pen: Pen, image: HTMLImageElement): void {
    const { width, height } = cardSize
    pen.roundRect(-width / 2, -height / 2, width, height, width / 20)
    pen.save()
    Object.assign(pen, { shadowColor: 'rgb(0 0 0 / 0.6)', shadowBlur: 5 * pixelRatio, shadowOffsetY: 2 * pixelRatio })
    pen.fill()
    pen.restore()
    pen.clip()
    // As `background-size: cover` does, since an operator's images may be of any shape.
    const scale = Math.max(width / image.width, height / image.height)
    drawCentred(pen, image, image.width * scale, image.height * scale)
  }

  return {
    cardSize,
    pixelRatio,
    cardOf: stamper(async (image) => {
      const [short, long] = [cardSize.width + 2 * SHADOW_MARGIN, cardSize.height + 2 * SHADOW_MARGIN]
      const standing = await stamp(short, long, (pen) => paintCard(pen, image))
      const resting = await stamp(long, short, (pen) => {
        pen.rotate(Math.PI / 2)
        drawCentred(pen, standing, standing.width / pixelRatio, standing.height / pixelRatio)
      })
      return { standing, resting }
    }),
    iconOf: stamper((image) => stamp(ICON_SIZE, ICON_SIZE, (pen) => drawCentred(pen, image, ICON_SIZE, ICON_SIZE))),
  }
}
