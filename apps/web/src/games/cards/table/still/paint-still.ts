import { themeColor } from '@/platform/theme-color'
import type { Pen } from '../../faces/bitmaps'
import { fillBox, outline } from '../../faces/strokes'
import { badgesOf, cornerOf, type Tally } from '../board/pills'
import type { Emphasis } from '../board/use-emphasis'
import type { Point } from '../layout/rect'
import type { Sprite } from '../layout/sprites'
import { type MeasuredPill, measurePill, textZoom } from './paint-pill'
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

const radiansOf = (degrees: number): number => (degrees * Math.PI) / 180

/** Of a fanned card, only what its neighbour leaves in sight. */
function widthShown(stamps: Stamps, stamp: ImageBitmap, sprite: Sprite, next: Sprite | undefined): number {
  if (sprite.angle === 0 || sprite.zone !== 'hand' || next?.zone !== 'hand') return stamp.width
  return Math.min(stamp.width, ((next.x - sprite.x) / sprite.scale + 3 * SHADOW_MARGIN) * stamps.pixelRatio)
}

/** Returns false while the picture is still on its way. */
function paintPicture(pen: Pen, stamps: Stamps, { sprite, address }: StillCard, next: Sprite | undefined): boolean {
  const isResting = sprite.angle === 90
  const stamp = address && stamps.cardOf(address)?.[isResting ? 'resting' : 'standing']
  if (!stamp) return false
  const tilt = isResting ? 0 : radiansOf(sprite.angle)
  const [cos, sin] = [sprite.scale * Math.cos(tilt), sprite.scale * Math.sin(tilt)]
  // With its corner on a whole pixel, a stamp is merely copied.
  const left = Math.round(sprite.x * stamps.pixelRatio - (stamp.width * cos - stamp.height * sin) / 2)
  const top = Math.round(sprite.y * stamps.pixelRatio - (stamp.width * sin + stamp.height * cos) / 2)
  const width = widthShown(stamps, stamp, sprite, next)
  pen.setTransform(cos, sin, -sin, cos, left, top)
  pen.drawImage(stamp, 0, 0, width, stamp.height, 0, 0, width, stamp.height)
  return true
}

function placeOrigin(pen: Pen, { pixelRatio }: Stamps, { x, y }: Point, scale: number): void {
  pen.setTransform(scale * pixelRatio, 0, 0, scale * pixelRatio, x * pixelRatio, y * pixelRatio)
}

function paintCard(pen: Pen, stamps: Stamps, card: StillCard, next: Sprite | undefined): void {
  const { sprite, emphasis } = card
  const { width, height } = stamps.cardSize
  const ring = emphasis && RING_COLORS[emphasis]
  const corner = cornerOf(sprite, emphasis === 'marked')
  pen.globalAlpha = emphasis === 'dimmed' ? DIMMED_OPACITY : 1
  const hasPicture = paintPicture(pen, stamps, card, next)
  pen.globalAlpha = 1
  if (hasPicture && !ring && !corner) return
  placeOrigin(pen, stamps, sprite, sprite.scale)
  pen.rotate(radiansOf(sprite.angle))
  pen.translate(-width / 2, -height / 2)
  if (!hasPicture) fillBox(pen, [0, 0, width, height], width / 20, themeColor('raised'))
  if (ring) {
    pen.beginPath()
    pen.roundRect(-RING_WIDTH / 2, -RING_WIDTH / 2, width + RING_WIDTH, height + RING_WIDTH, width / 16)
    outline(pen, RING_WIDTH, themeColor(ring))
  }
  pen.scale(textZoom(), textZoom())
  if (corner) measurePill(pen, stamps, corner).paint(GAP, GAP)
}

const spanOf = (lengths: number[]): number => lengths.reduce((total, length) => total + length + GAP, -GAP)
const heightOf = (row: MeasuredPill[]): number => Math.max(...row.map(({ height }) => height))

function paintBadges(pen: Pen, stamps: Stamps, sprite: Sprite): void {
  const rows = badgesOf(sprite).map((row) => row.map((pill) => measurePill(pen, stamps, pill)))
  if (rows.length === 0) return
  placeOrigin(pen, stamps, sprite, sprite.scale * textZoom())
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
  const stacked = cards.toSorted((left, right) => left.sprite.layer - right.sprite.layer)
  for (const [index, card] of stacked.entries()) {
    paintCard(pen, stamps, card, stacked[index + 1]?.sprite)
    paintBadges(pen, stamps, card.sprite)
  }
  for (const tally of tallies) {
    placeOrigin(pen, stamps, tally, textZoom())
    const { width, height, paint } = measurePill(pen, stamps, tally.pill)
    paint(-width / (tally.isBesideHand ? 1 : 2), -height)
  }
}
