import type { CardInfo } from '@playuniare/core/decks'
import { CARD_HEIGHT, CARD_WIDTH, loadImage, paintBitmap, type Pen } from './bitmaps'
import { breakName } from './break-name'
import type { CardArt } from './card-art'
import { type Box, fade, fillBox, fillCircle, fontOf, gradient, outline, widthOf, write } from './strokes'
import { TRIGGER_LOOKS, triggerPictureOf } from './trigger-looks'

/** What a face shows at table size, in the reader's language. */
export interface FaceContent {
  art: CardArt
  info: CardInfo | undefined
  words: {
    name: string
    /** The name is a short mark, such as "AP", and is set large. */
    isMark?: boolean
    serial?: string
    apCost?: string
    raid?: string
    /** The foot of the card has one of these, or nothing. */
    bp?: string
    kind?: string
  }
}

const EDGE = 3.5
const INNER_WIDTH = CARD_WIDTH - 2 * EDGE
const RIGHT = CARD_WIDTH - EDGE
const BOTTOM = CARD_HEIGHT - EDGE
const MIDDLE = CARD_WIDTH / 2
const NAME_WEIGHT = 700

function paintFrame(pen: Pen, { frameStops }: CardArt): void {
  const box: Box = [0.35, 0.35, CARD_WIDTH - 0.7, CARD_HEIGHT - 0.7]
  fillBox(pen, box, 5, gradient(pen, [14, -7, 72, 154], frameStops))
  outline(pen, 0.7, 'rgb(0 0 0 / 0.45)')
}

function paintScene(pen: Pen, sky: HTMLImageElement, figure: HTMLImageElement, bottom: number): void {
  const height = bottom - EDGE
  const side = Math.min(height * 0.85, INNER_WIDTH * 0.88)
  pen.drawImage(sky, EDGE, EDGE, INNER_WIDTH, height)
  pen.drawImage(figure, MIDDLE - side / 2, EDGE + height * 0.545 - side / 2, side, side)
}

function paintName(pen: Pen, { art: { colors }, words }: FaceContent, top: number, height: number): void {
  fillBox(pen, [EDGE, top, INNER_WIDTH, BOTTOM - top], 0, fade(pen, [0, top, 0, height], colors.deep, colors.ink))
  fillBox(pen, [EDGE, top, INNER_WIDTH, 1], 0, colors.trim)
  const maxWidth = INNER_WIDTH - 4
  const largest = words.isMark ? 19 : 12.5
  const measure = (line: string): number => widthOf(pen, line, largest, NAME_WEIGHT)
  const lines = words.serial ? [words.name] : breakName(words.name, (line) => measure(line) <= maxWidth * 1.08)
  const size = largest * Math.max(0.75, Math.min(1, maxWidth / Math.max(...lines.map(measure))))
  for (const [index, line] of lines.entries()) {
    const y = top + 0.5 + height / 2 + (index - (lines.length - 1) / 2) * size * 1.06
    write(pen, line, MIDDLE, y, { size, weight: NAME_WEIGHT, maxWidth })
  }
}

function paintFoot(pen: Pen, { art, info, words }: FaceContent, icon: HTMLImageElement | undefined): void {
  const y = BOTTOM - 11
  const lettering = { align: 'left', maxWidth: 66 } as const
  if (words.serial) write(pen, words.serial, MIDDLE, BOTTOM - 18, { size: 30, maxWidth: INNER_WIDTH - 4 })
  if (words.bp) write(pen, words.bp, EDGE + 4, y, { ...lettering, size: 19, color: '#ffe9b0' })
  if (words.kind) write(pen, words.kind, EDGE + 4, y, { ...lettering, size: 13, color: art.colors.pale })
  if (!info?.trigger || !icon) return
  const x = RIGHT - 10.7
  fillCircle(pen, x, y, 8.2, TRIGGER_LOOKS[info.trigger].color)
  pen.drawImage(icon, x - 6, y - 6, 12, 12)
}

function paintTabs(pen: Pen, { art: { colors }, words: { raid, serial } }: FaceContent, sceneBottom: number): void {
  if (raid) {
    const width = widthOf(pen, raid, 9.5) + 9
    fillBox(pen, [RIGHT - width, sceneBottom - 13, width, 13.5], [6.5, 0, 0, 0], colors.trim)
    write(pen, raid, RIGHT - 3.5, sceneBottom - 6, { size: 9.5, color: colors.ink, align: 'right' })
  }
  // In a fanned hand only this corner shows.
  if (serial) {
    fillBox(pen, [EDGE, EDGE, widthOf(pen, serial, 14) + 7, 19], [0, 0, 5.5, 0], colors.ink)
    write(pen, serial, EDGE + 3, EDGE + 9, { size: 14, align: 'left' })
  }
}

function paintCosts(pen: Pen, { art: { colors }, info, words: { apCost } }: FaceContent): void {
  if (info?.energyCost === undefined) return
  const center = 16
  fillCircle(pen, center, center, 13.2, fade(pen, [6, 4, 16, 22], colors.deep, colors.ink))
  outline(pen, 1.5, colors.trim)
  write(pen, String(info.energyCost), center, center, { size: 19.5, maxWidth: 21 })
  if (!apCost) return
  const width = widthOf(pen, apCost, 8) + 7
  fillBox(pen, [center - width / 2, 28.5, width, 11.2], 5.6, '#f6efdf')
  outline(pen, 0.8, colors.ink)
  write(pen, apCost, center, 34.1, { size: 8, color: colors.ink })
}

function paintEnergy(pen: Pen, { art: { colors }, info }: FaceContent): void {
  for (let pip = 0; pip < Math.min(info?.generatedEnergy ?? 0, 4); pip++) {
    const box: Box = [-4.4, -4.4, 8.8, 8.8]
    pen.save()
    pen.translate(88 - pip * 14, 12)
    pen.rotate(Math.PI / 4)
    fillBox(pen, box, 1, fade(pen, box, colors.light, colors.frame))
    outline(pen, 1.2, 'white')
    pen.restore()
  }
}

/** Resolves with the address of the face's bitmap. */
export async function paintFace(content: FaceContent): Promise<string> {
  const { art, info, words } = content
  const [sky, figure, icon] = await Promise.all([
    loadImage(art.sky),
    loadImage(art.figure),
    info?.trigger && loadImage(triggerPictureOf(info.trigger)),
    // Offline, the system's font will do.
    document.fonts.load(fontOf(10), `0${Object.values(words).join('')}`).catch(() => undefined),
  ])
  const nameHeight = words.serial ? 19 : 29
  const footHeight = words.serial ? 33 : info && !words.isMark ? 21 : 0
  const sceneBottom = BOTTOM - footHeight - nameHeight
  return paintBitmap((pen) => {
    paintFrame(pen, art)
    pen.save()
    fillBox(pen, [EDGE, EDGE, INNER_WIDTH, BOTTOM - EDGE], 2.5, art.colors.ink)
    pen.clip()
    paintScene(pen, sky, figure, sceneBottom)
    paintTabs(pen, content, sceneBottom)
    paintName(pen, content, sceneBottom, nameHeight)
    paintFoot(pen, content, icon)
    pen.restore()
    paintCosts(pen, content)
    paintEnergy(pen, content)
  })
}
