import { clamp } from 'es-toolkit'

/** Of a card's top left corner. It turns and grows about the middle of its bottom edge. */
interface Place {
  x: number
  y: number
  degrees: number
  scale: number
}

export interface HandLayout {
  /** Whole cards in an arc. Where their text would be too small, they are tiles in one or two rows. */
  isFan: boolean
  cardWidth: number
  cardHeight: number
  placeOf(index: number, isLifted: boolean): Place
}

const CARD_ASPECT = 7 / 5
const LEAST_FAN_CARD_PX = 104
/** At this width the smallest text of a card has 14 px. */
const LIFTED_CARD_PX = 200
const LEAST_TILE_PX = 58
const WIDEST_TILE_PX = 150
/** Of its width. */
const TALLEST_TILE = 1.7
const USUAL_HAND = 5
const GAP_PX = 4

function fan(count: number, width: number, height: number, cardWidth: number): HandLayout {
  const cardHeight = cardWidth * CARD_ASPECT
  const scale = Math.max(1.15, LIFTED_CARD_PX / cardWidth)
  function placeOf(index: number, isLifted: boolean): Place {
    const offset = index - (count - 1) / 2
    const bend = offset / Math.max(2, count / 2)
    const x = width / 2 + (offset - 0.5) * cardWidth
    const y = height * 0.92 - cardHeight
    if (!isLifted) return { x, y: y + bend ** 2 * height * 0.05, degrees: bend * 3, scale: 1 }
    const spill = (cardWidth * (scale - 1)) / 2
    return { x: clamp(x, spill, width - cardWidth - spill), y, degrees: 0, scale }
  }
  return { isFan: true, cardWidth, cardHeight, placeOf }
}

function tray(count: number, width: number, height: number): HandLayout {
  const isOneRow = count <= USUAL_HAND || width / count >= Math.max(LEAST_TILE_PX + GAP_PX, height / 2)
  const rows = isOneRow ? 1 : 2
  const columns = Math.ceil(count / rows)
  const step = Math.min(width / columns, rows === 1 ? height * 1.1 : WIDEST_TILE_PX)
  const rowStep = Math.min(height / rows, step * TALLEST_TILE)
  const top = (height - rows * rowStep) / 2
  function placeOf(index: number, isLifted: boolean): Place {
    const row = Math.floor(index / columns)
    const inRow = Math.min(columns, count - row * columns)
    const x = width / 2 + ((index % columns) - inRow / 2) * step + GAP_PX / 2
    return { x, y: top + row * rowStep + GAP_PX - (isLifted ? GAP_PX - 1 : 0), degrees: 0, scale: 1 }
  }
  return { isFan: false, cardWidth: step - GAP_PX, cardHeight: rowStep - GAP_PX, placeOf }
}

/** No card at rest covers another, and none leaves the box. */
export function layOutHand(count: number, width: number, height: number): HandLayout {
  const cardWidth = Math.min(height * 0.62, width / (count + 0.2))
  return cardWidth >= LEAST_FAN_CARD_PX ? fan(count, width, height, cardWidth) : tray(count, width, height)
}
