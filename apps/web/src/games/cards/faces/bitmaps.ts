/** Painters measure in hundredths of a card's width. */
export const CARD_WIDTH = 100
export const CARD_HEIGHT = (CARD_WIDTH * 88) / 63

export type Pen = CanvasRenderingContext2D

/** About twice a card's width on the table, which scales down cleanly and still serves a deck's grid. */
const BITMAP_WIDTH = 189
const QUALITY = 0.95

// Holding the elements keeps their images in the browser's memory, so that a card shows in the frame it arrives in.
const held: HTMLImageElement[] = []

export function addressOfSvg(svg: string): string {
  return URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }))
}

export function loadImage(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { src: address })
    image.onload = () => resolve(image)
    image.onerror = () => reject(new Error(`The picture at ${address} did not load`))
  })
}

/** On a canvas in main memory, from which a bitmap is taken without a wait for the graphics card. */
export function createPen(width: number, height: number): Pen {
  const size = { width: Math.round(width), height: Math.round(height) }
  const pen = Object.assign(document.createElement('canvas'), size).getContext('2d', { willReadFrequently: true })
  if (!pen) throw new Error('This browser has no canvas')
  return pen
}

/** Paints something of a card's shape, and resolves with the address of the loaded bitmap. */
export async function paintBitmap(paint: (pen: Pen) => void): Promise<string> {
  const width = BITMAP_WIDTH * (devicePixelRatio > 1 ? 2 : 1)
  const scale = width / CARD_WIDTH
  const pen = createPen(width, CARD_HEIGHT * scale)
  pen.scale(scale, scale)
  paint(pen)
  // Chromium encodes WebP off the main thread. A browser that has no such encoder gives a PNG.
  const blob = await new Promise<Blob | null>((resolve) => pen.canvas.toBlob(resolve, 'image/webp', QUALITY))
  if (!blob) throw new Error('The canvas could not be read')
  const image = await loadImage(URL.createObjectURL(blob))
  held.push(image)
  return image.src
}
