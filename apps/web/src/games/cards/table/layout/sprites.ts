import {
  isLine,
  layoutLine,
  LINE_SLOTS,
  type ReadonlySide,
  type ReadonlyTable,
  type Zone,
  ZONES,
} from '@playuniare/core/cards'
import { CARD_RATIO, type Geometry } from './geometry'
import { byCardNumber, type Place, placesIn } from './places'
import { centerOf, type Point, type Rect } from './rect'

/** A card on screen: its centre, and its size as a share of a line card's. */
export interface Sprite extends Place, Point {
  scale: number
  angle: number
  layer: number
  /** Under another card, so it takes no clicks. */
  isBuried: boolean
  beneathCount: number
  /** On a line, past its four slots. */
  isOverLimit: boolean
}

export interface Area {
  seat: number
  zone: Zone
  rect: Rect
  isFar: boolean
  /** For a line: four, or more while it is over its limit. */
  slotCount: number
}

export interface Arrangement {
  table: ReadonlyTable
  geometry: Geometry
  nearSeat: number
  isHandSorted: boolean
  /** The card of the hand that the others make way for, so that all of it shows. */
  raisedKey?: string
}

const ZONE_PADDING = 4
const BENEATH_OFFSET = 0.045
/** Cards further down a stack are wholly covered. */
const DEEPEST_SHOWN = 3
/** Rows of cards lie under the zones' counts (`z-41`), and the hand lies over them. */
const TOP_ROW_LAYER = 40
const HAND_LAYER = 42
/** How far a fan's outer cards hang below its middle, in card widths. */
const FAN_DEPTH = 0.8

function slotCountOf(side: ReadonlySide, zone: Zone): number {
  return isLine(zone) ? Math.max(LINE_SLOTS, layoutLine(side, zone).length) : 0
}

export function listAreas({ table, geometry, nearSeat }: Arrangement): Area[] {
  return table.seats.flatMap((side, seat) => {
    const isFar = seat !== nearSeat
    const half = isFar ? geometry.far : geometry.near
    return half
      ? ZONES.map((zone) => ({ seat, zone, rect: half[zone], isFar, slotCount: slotCountOf(side, zone) }))
      : []
  })
}

/** The opponent sits opposite, so their first slot is on the right. */
export function slotRect({ rect, isFar, slotCount }: Area, slot: number): Rect {
  const width = rect.width / slotCount
  return { ...rect, x: rect.x + (isFar ? slotCount - 1 - slot : slot) * width, width }
}

/** The `transform` that puts a card's element in its place, or this far from it. */
export function transformOf({ x, y, scale }: Sprite, shift: Point = { x: 0, y: 0 }): string {
  return `translate(${x + shift.x}px, ${y + shift.y}px) scale(${scale})`
}

function fittedScale({ width, height }: Rect, cardWidth: number, largest = 1): number {
  const fitted = Math.min((height - 2 * ZONE_PADDING) * CARD_RATIO, width - 2 * ZONE_PADDING)
  return Math.min(fitted / cardWidth, largest)
}

function sprite(place: Place, point: Point, look: Partial<Sprite>): Sprite {
  const angle = place.card?.isTapped ? 90 : 0
  return {
    ...place,
    ...point,
    scale: 1,
    angle,
    layer: 1,
    isBuried: false,
    beneathCount: 0,
    isOverLimit: false,
    ...look,
  }
}

function lineSprites(area: Area, places: Place[], side: ReadonlySide, cardWidth: number): Sprite[] {
  return layoutLine(side, area.zone).flatMap(({ slot, top, beneath }) => {
    const rect = slotRect(area, slot)
    const { x, y } = centerOf(rect)
    return places.flatMap((place) => {
      const { card } = place
      if (!card || (card !== top && !beneath.includes(card))) return []
      const fullWidth = top.isTapped ? cardWidth / CARD_RATIO : cardWidth
      const scale = Math.min(1, (rect.width - 2) / fullWidth)
      const depth = beneath.length - card.stackOrder
      if (depth > DEEPEST_SHOWN) return []
      // Cards beneath stick out to the left, as far as the board's edge.
      const shift = Math.min(depth * cardWidth * BENEATH_OFFSET, x - (fullWidth * scale) / 2)
      const look = { scale, angle: top.isTapped ? 90 : 0, layer: 5 - depth, isBuried: depth > 0 }
      const marks = depth === 0 && { beneathCount: beneath.length, isOverLimit: slot >= LINE_SLOTS }
      return [sprite(place, { x: x - shift, y: y + shift / 2 }, { ...look, ...marks })]
    })
  })
}

/** Side by side while they fit, then overlapping. */
function spread(rect: Rect, count: number, itemWidth: number, widestStep: number): (index: number) => Point {
  const step = Math.min(widestStep, Math.max(0, rect.width - 2 * ZONE_PADDING - itemWidth) / Math.max(count - 1, 1))
  const { x, y } = centerOf(rect)
  return (index) => ({ x: x + (index - (count - 1) / 2) * step, y })
}

function handSprites({ rect }: Area, places: Place[], cardWidth: number, raisedKey?: string): Sprite[] {
  const largest = Math.min(1.25, (rect.height / 2 + ZONE_PADDING) / FAN_DEPTH / cardWidth)
  const scale = fittedScale({ ...rect, height: rect.height - 4 }, cardWidth, largest)
  const width = cardWidth * scale
  const widestStep = width * 0.96
  const raised = places.slice(0, -1).findIndex(({ key }) => key === raisedKey)
  // The raised card takes a full step, and the others share what is left.
  const evenPointOf = spread(rect, places.length, width * 1.12, widestStep)
  const tightPointOf = spread(rect, places.length - 1, width * 1.12 + widestStep, widestStep)
  const pointOf = (order: number): Point => {
    if (raised < 0) return evenPointOf(order)
    const { x, y } = tightPointOf(order > raised ? order - 1 : order)
    return { x: x + (order > raised ? widestStep : -widestStep) / 2, y }
  }
  return places.map((place, order) => {
    const fromMiddle = (order - (places.length - 1) / 2) / Math.max(places.length / 2, 3)
    const { x, y } = pointOf(order)
    return sprite(
      place,
      { x, y: y + width * (0.09 * fromMiddle ** 2 - 0.03) },
      { scale, angle: fromMiddle * 5, layer: HAND_LAYER + order },
    )
  })
}

function rowSprites({ rect, zone }: Area, places: Place[], cardWidth: number): Sprite[] {
  // AP cards turn, and three must fit.
  const scale =
    zone === 'actionPoints'
      ? fittedScale({ ...rect, width: rect.width / 2.3 + 2 * ZONE_PADDING }, cardWidth, 0.78)
      : fittedScale(rect, cardWidth)
  const width = cardWidth * scale
  const widest = places.some(({ card }) => card?.isTapped) ? width / CARD_RATIO : width
  const itemWidth = zone === 'actionPoints' ? width * 1.3 : widest
  const pointOf = spread(rect, places.length, itemWidth, width * (zone === 'hand' ? 0.7 : 1.06))
  return places.map((place, order) =>
    sprite(place, pointOf(order), { scale, layer: Math.min(1 + order, TOP_ROW_LAYER) }),
  )
}

/** The card under the top one is there to be seen while the top one is dragged away. */
function pileSprites({ rect }: Area, places: Place[], cardWidth: number): Sprite[] {
  const scale = fittedScale(rect, cardWidth)
  const { x, y } = centerOf(rect)
  return places
    .slice(0, 2)
    .map((place, depth) =>
      sprite(place, { x: x + depth * 2, y: y + depth * 2 }, { scale, angle: 0, layer: 2 - depth, isBuried: depth > 0 }),
    )
}

const unread = (place: Place): Place => ({ ...place, key: `${place.seat}:${place.zone}:${place.index}`, card: null })

export function listSprites(
  { table, geometry: { cardWidth }, isHandSorted, raisedKey }: Arrangement,
  areas: Area[],
): Sprite[] {
  return areas.flatMap((area) => {
    const { seat, zone, isFar } = area
    const side = table.seats[seat]
    const places = placesIn(table, seat, zone)
    if (side && isLine(zone)) return lineSprites(area, places, side, cardWidth)
    // A searcher may read every card of the deck, but not which one is on top.
    if (zone === 'deck' && side?.look?.kind === 'search') return pileSprites(area, places.map(unread), cardWidth)
    if (zone === 'hand' && !isFar)
      return handSprites(area, isHandSorted ? places.toSorted(byCardNumber) : places, cardWidth, raisedKey)
    return (zone === 'deck' || zone === 'sideline' || zone === 'removal' ? pileSprites : rowSprites)(
      area,
      places,
      cardWidth,
    )
  })
}
