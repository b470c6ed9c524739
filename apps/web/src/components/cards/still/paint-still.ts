import { themeColor } from '@/browser/theme-color'
import type { Pen } from '@/components/decks/face/bitmaps'
import { fillBox, outline } from '@/components/decks/face/strokes'
import { badgesOf, cornerOf, type Tally } from '../board/pills'
import type { Emphasis } from '../board/use-emphasis'
import type { Sprite } from '../layout/sprites'
import { type MeasuredPill, measurePill } from './paint-pill'
import { SHADOW_MARGIN, type Stamps } from './stamps'

export interface StillCard {
  sprite: Sprite
  /** Undefined while its face is still being painted. */
  address: string | undefined
  emphasis: Emphasis | undefined
}

const GAP = 4
const RING_WIDTH = 3
const RING_COLORS: Partial<Record<Emphasis, string>> = { selected: 'accent', marked: 'warning' }
const DIMMED_OPACITY = 0.45

/** Puts the origin at the corner of the card's stamp, on a whole pixel: an upright stamp is then merely copied. */
function placeStamp(pen: Pen, { card, pixelRatio }: Stamps, { x, y, scale, angle }: Sprite): void {
  const [cos, sin] = [scale * Math.cos((angle * Math.PI) / 180), scale * Math.sin((angle * Math.PI) / 180)]
  const [left, top] = [-card.width / 2 - SHADOW_MARGIN, -card.height / 2 - SHADOW_MARGIN]
  const onPixel = (length: number): number => Math.round(length * pixelRatio)
  pen.setTransform(cos, sin, -sin, cos, onPixel(x + left * cos - top * sin), onPixel(y + left * sin + top * cos))
}

function paintCard(pen: Pen, stamps: Stamps, { sprite, address, emphasis }: StillCard): void {
  const { width, height } = stamps.card
  const stamp = address && stamps.cardOf(address)
  const ring = emphasis && RING_COLORS[emphasis]
  const corner = cornerOf(sprite, emphasis === 'marked')
  placeStamp(pen, stamps, sprite)
  pen.globalAlpha = emphasis === 'dimmed' ? DIMMED_OPACITY : 1
  if (stamp) pen.drawImage(stamp, 0, 0)
  if (stamp && !ring && !corner) return
  pen.scale(stamps.pixelRatio, stamps.pixelRatio)
  pen.translate(SHADOW_MARGIN, SHADOW_MARGIN)
  if (!stamp) fillBox(pen, [0, 0, width, height], width / 20, themeColor('raised'))
  if (corner) measurePill(pen, stamps, corner).paint(GAP, GAP)
  if (!ring) return
  pen.beginPath()
  pen.roundRect(-RING_WIDTH / 2, -RING_WIDTH / 2, width + RING_WIDTH, height + RING_WIDTH, width / 16)
  outline(pen, RING_WIDTH, themeColor(ring))
}

function placeLabels(pen: Pen, { pixelRatio }: Stamps, x: number, y: number, scale: number): void {
  pen.globalAlpha = 1
  pen.setTransform(scale * pixelRatio, 0, 0, scale * pixelRatio, x * pixelRatio, y * pixelRatio)
}

const spanOf = (lengths: number[]): number => lengths.reduce((total, length) => total + length + GAP, -GAP)
const heightOf = (row: MeasuredPill[]): number => Math.max(...row.map(({ height }) => height))

function paintBadges(pen: Pen, stamps: Stamps, sprite: Sprite): void {
  const rows = badgesOf(sprite).map((row) => row.map((pill) => measurePill(pen, stamps, pill)))
  if (rows.length === 0) return
  placeLabels(pen, stamps, sprite.x, sprite.y, sprite.scale)
  let top = -spanOf(rows.map(heightOf)) / 2
  for (const row of rows) {
    let left = -spanOf(row.map(({ width }) => width)) / 2
    for (const pill of row) {
      pill.paint(left, top + (heightOf(row) - pill.height) / 2)
      left += pill.width + GAP
    }
    top += heightOf(row) + GAP
  }
}

/** Paints what `TableCards` and `ZoneTallies` show. */
export function paintStill(pen: Pen, stamps: Stamps, cards: StillCard[], tallies: Tally[]): void {
  pen.resetTransform()
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height)
  for (const card of cards.toSorted((left, right) => left.sprite.layer - right.sprite.layer)) {
    paintCard(pen, stamps, card)
    paintBadges(pen, stamps, card.sprite)
  }
  placeLabels(pen, stamps, 0, 0, 1)
  for (const { x, y, isBesideHand, pill } of tallies) {
    const { width, height, paint } = measurePill(pen, stamps, pill)
    paint(x - width / (isBesideHand ? 1 : 2), y - height)
  }
}
