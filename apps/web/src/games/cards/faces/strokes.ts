import type { Pen } from './bitmaps'

type Paint = Pen['fillStyle']
/** Left, top, width and height. */
export type Box = [number, number, number, number]

interface Lettering {
  size: number
  weight?: number
  color?: string
  align?: CanvasTextAlign
  maxWidth?: number
}

export function fontOf(size: number, weight = 800): string {
  return `${weight} ${size}px 'Pretendard Variable', system-ui, sans-serif`
}

export function widthOf(pen: Pen, text: string, size: number, weight?: number): number {
  pen.font = fontOf(size, weight)
  return pen.measureText(text).width
}

/** Writes a line whose capitals are centred on `y`. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, weight, color = 'white', align = 'center', maxWidth } = lettering
  Object.assign(pen, { font: fontOf(size, weight), fillStyle: color, textAlign: align })
  pen.fillText(text, x, y + size * 0.355, maxWidth)
}

export function fillBox(pen: Pen, box: Box, radii: number | number[], paint: Paint): void {
  pen.beginPath()
  pen.roundRect(...box, radii)
  pen.fillStyle = paint
  pen.fill()
}

export function fillCircle(pen: Pen, x: number, y: number, radius: number, paint: Paint): void {
  fillBox(pen, [x - radius, y - radius, 2 * radius, 2 * radius], radius, paint)
}

/** Outlines the shape that was filled last. */
export function outline(pen: Pen, width: number, color: string): void {
  Object.assign(pen, { lineWidth: width, strokeStyle: color })
  pen.stroke()
}

/** A gradient from a box's top left corner to its bottom right one. */
export function gradient(pen: Pen, [x, y, width, height]: Box, stops: [number, string][]): CanvasGradient {
  const paint = pen.createLinearGradient(x, y, x + width, y + height)
  for (const [share, color] of stops) paint.addColorStop(share, color)
  return paint
}

export function fade(pen: Pen, box: Box, from: string, to: string): CanvasGradient {
  return gradient(pen, box, [
    [0, from],
    [1, to],
  ])
}
