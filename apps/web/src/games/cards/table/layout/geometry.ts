import type { Zone } from '@playuniare/core/cards'
import { columns, type Rect, rows } from './rect'

export const CARD_RATIO = 63 / 88

export type Half = Record<Zone, Rect>

export interface Geometry {
  /** `wide` has piles beside the lines, `tall` has them in strips, and `flat` has the two lines side by side. */
  shape: 'wide' | 'tall' | 'flat'
  /** Of a card on a line. Cards elsewhere are scaled to fit their zone. */
  cardWidth: number
  near: Half
  far?: Half
  bar: Rect
  nearBadge?: Rect
  farBadge?: Rect
  /** Spare room, where a phone shows a preview. */
  spare?: Rect
}

const BAR_HEIGHT = 52
/** On a phone the table takes the whole width, however small its cards, so that the bar has room for its words. */
const LEAST_ROOMY_BAR = 420
const TURN_LABEL_WIDTH = 156
const MIN_STRIP_HEIGHT = 48
/** A lower board has no room for a player's two lines one above the other. */
const LEAST_HEIGHT = { landscape: 500, portrait: 360 }

export function layoutTable(width: number, height: number, hasOpponent: boolean): Geometry {
  const isLandscape = width > height * 0.95
  const isLow = height < (isLandscape ? LEAST_HEIGHT.landscape : LEAST_HEIGHT.portrait)
  if (isLow) return flat(width, height, hasOpponent)
  return hasOpponent && isLandscape ? wide(width, height) : tall(width, height, hasOpponent)
}

/** Where a card is shown large for a moment: above the bar, or on a low board over the bar's left end, which has no button. */
export function spotlightRect({ shape, bar }: Geometry): Rect {
  const margin = 4
  const width = shape === 'flat' ? TURN_LABEL_WIDTH : Math.min((bar.y - 2 * margin) * CARD_RATIO, bar.width / 2)
  const x = shape === 'flat' ? bar.x : bar.x + (bar.width - width) / 2
  return { x, y: margin, width, height: width / CARD_RATIO }
}

function wide(width: number, height: number): Geometry {
  const [padding, gap, farHandHeight] = [12, 8, 56]
  const available = height - 2 * padding - BAR_HEIGHT - farHandHeight - 6 * gap
  const cardWidth = Math.min((available / 5.05 - 10) * CARD_RATIO, (width - 2 * padding - 2 * gap) / 9.5)
  const rowHeight = Math.min(available / 5.05, cardWidth / CARD_RATIO + 20)
  const innerWidth = Math.min(width - 2 * padding, cardWidth * 11.6)
  const nextRow = rows({ x: (width - innerWidth) / 2, y: padding, width: innerWidth }, gap)
  const blockShare = Math.max(cardWidth * 2.25, (innerWidth - cardWidth * 6.2) / 2)
  const thirds = (row: Rect): ((index: number) => Rect) =>
    columns(row, [blockShare, innerWidth - 2 * blockShare, blockShare], gap)
  const farHand = thirds(nextRow(farHandHeight))
  const [farEnergy, farFront] = [thirds(nextRow(rowHeight)), thirds(nextRow(rowHeight))]
  const bar = nextRow(BAR_HEIGHT)
  const [front, energy] = [thirds(nextRow(rowHeight)), thirds(nextRow(rowHeight))]
  const handRow = nextRow(available - 4 * rowHeight)
  const pileShare = (blockShare - gap) / 2
  const hand = columns(handRow, [blockShare * 0.75, innerWidth - blockShare * 0.75 - pileShare, pileShare], gap)
  const [piles, farPiles] = [columns(energy(2), [1, 1], gap), columns(farEnergy(0), [1, 1], gap)]
  return {
    shape: 'wide',
    cardWidth,
    bar,
    near: {
      life: front(0),
      frontLine: front(1),
      reveal: front(2),
      actionPoints: energy(0),
      energyLine: energy(1),
      deck: piles(0),
      sideline: piles(1),
      hand: hand(1),
      removal: { ...hand(2), height: Math.min(rowHeight, handRow.height) },
    },
    far: {
      life: farFront(2),
      frontLine: farFront(1),
      reveal: farFront(0),
      actionPoints: farEnergy(2),
      energyLine: farEnergy(1),
      deck: farPiles(1),
      sideline: farPiles(0),
      hand: farHand(1),
      removal: columns(farHand(0), [1, 1], gap)(0),
    },
    nearBadge: { ...hand(0), y: handRow.y + handRow.height - farHandHeight, height: farHandHeight },
    farBadge: farHand(2),
  }
}

type Strip = Omit<Half, 'frontLine' | 'energyLine' | 'hand'>

function nearStrip(row: Rect, gap: number): Strip {
  const cell = columns(row, [1.2, 1.6, 1.2, 1, 1, 1], gap)
  return { life: cell(0), actionPoints: cell(1), reveal: cell(2), deck: cell(3), sideline: cell(4), removal: cell(5) }
}

function farStrip(row: Rect, gap: number): Strip & { hand: Rect } {
  const cell = columns(row, [1, 1, 1, 1, 1.2, 1.3, 1.1], gap)
  return {
    removal: cell(0),
    sideline: cell(1),
    deck: cell(2),
    reveal: cell(3),
    hand: cell(4),
    actionPoints: cell(5),
    life: cell(6),
  }
}

function tall(width: number, height: number, hasOpponent: boolean): Geometry {
  const gap = width < 600 ? 4 : 8
  const [halves, stripShare, handShare] = [hasOpponent ? 2 : 1, hasOpponent ? 0.56 : 0.66, 1.05]
  const available = height - BAR_HEIGHT - (3 * halves + 3) * gap
  const fairRow = Math.min(
    available / (halves * (2 + stripShare) + handShare),
    (available - halves * MIN_STRIP_HEIGHT) / (halves * 2 + handShare),
  )
  const innerWidth = Math.min(width - 2 * gap, Math.max(fairRow * 5.2, LEAST_ROOMY_BAR))
  const cardWidth = Math.min((fairRow - 2 * gap) * CARD_RATIO, innerWidth / 5)
  const rowHeight = Math.min(fairRow, cardWidth / CARD_RATIO + 3 * gap)
  const stripHeight = Math.max(MIN_STRIP_HEIGHT, rowHeight * stripShare)
  const leftOver = available - halves * (2 * rowHeight + stripHeight)
  const handHeight = Math.min(leftOver, rowHeight * 1.25)
  const frame = { x: (width - innerWidth) / 2, y: gap, width: innerWidth }
  const spareHeight = leftOver - handHeight
  const nextRow = rows({ ...frame, y: gap + spareHeight / halves }, gap)
  const far = hasOpponent
    ? { ...farStrip(nextRow(stripHeight), gap), energyLine: nextRow(rowHeight), frontLine: nextRow(rowHeight) }
    : undefined
  const bar = nextRow(BAR_HEIGHT)
  const lines = { frontLine: nextRow(rowHeight), energyLine: nextRow(rowHeight) }
  const near = { ...lines, ...nearStrip(nextRow(stripHeight), gap), hand: nextRow(handHeight) }
  const spare = !hasOpponent && spareHeight > 150 ? { ...frame, height: spareHeight - gap } : undefined
  return { shape: 'tall', cardWidth, near, far, bar, spare }
}

function flat(width: number, height: number, hasOpponent: boolean): Geometry {
  const gap = 4
  const barHeight = 46
  const rowHeight = hasOpponent ? (height - barHeight - 44 - 6 * gap) / 3 : (height - barHeight - 4 * gap) / 2
  const cardWidth = Math.min((rowHeight - 2 * gap) * CARD_RATIO, width / 10)
  const nextRow = rows({ x: gap, y: gap, width: width - 2 * gap }, gap)
  const linesIn = (row: Rect): Pick<Half, 'frontLine' | 'energyLine'> => {
    const half = columns(row, [1, 1], 2 * gap)
    return { frontLine: half(0), energyLine: half(1) }
  }
  const top = hasOpponent ? columns(nextRow(44), [1, 2.4], 2 * gap) : undefined
  const far = top && { ...farStrip(top(1), gap), ...linesIn(nextRow(rowHeight)) }
  const bar = nextRow(barHeight)
  const lines = linesIn(nextRow(rowHeight))
  const bottom = columns(nextRow(rowHeight), [1, 1], 2 * gap)
  const near = { ...lines, hand: bottom(0), ...nearStrip(bottom(1), gap) }
  return { shape: 'flat', cardWidth, near, far, bar, farBadge: top?.(0) }
}
