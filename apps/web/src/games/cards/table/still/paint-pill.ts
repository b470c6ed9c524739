// The measures are those of `board/TablePill.vue`, in sixteenths of a rem.
import { memoize } from '@/platform/memoize'
import { themeColor } from '@/platform/theme-color'
import type { Pen } from '../../faces/bitmaps'
import { fillBox, widthOf, write } from '../../faces/strokes'
import { type Pill, TONES } from '../board/pills'
import { iconAddressOf } from '../board/table-icons'
import type { Stamps } from './stamps'
import { wrapNote } from './wrap-note'

export interface MeasuredPill {
  width: number
  height: number
  paint(left: number, top: number): void
}

const SIZES = {
  plain: { size: 12, weight: 700, lineHeight: 16, radius: 16 },
  large: { size: 15, weight: 700, lineHeight: 20, radius: 16 },
  note: { size: 11, weight: 500, lineHeight: 14, radius: 4 },
}
const PADDING = 6
const ICON_ALONE = { box: 20, icon: 14 }
const ICON_BEFORE_TEXT = { room: 15, icon: 12 }
const NAME = { weight: 500, gap: 4 }

/** Pills grow with the browser's font size. */
export const textZoom = memoize(() => parseFloat(getComputedStyle(document.documentElement).fontSize) / 16)

export function measurePill(pen: Pen, stamps: Stamps, { tone, icon, name, text, size: sizeName }: Pill): MeasuredPill {
  const { size, weight, lineHeight, radius } = SIZES[sizeName ?? 'plain']
  const { fill, ink } = TONES[tone]
  const widthOfLine = (line: string): number => widthOf(pen, line, size, weight)
  const noteWidth = stamps.cardSize.width / textZoom() - 2 * PADDING
  const lines = sizeName === 'note' ? wrapNote(text ?? '', (line) => widthOfLine(line) <= noteWidth) : [text ?? '']
  const nameLeft = PADDING + (icon ? ICON_BEFORE_TEXT.room : 0)
  const textLeft = nameLeft + (name ? widthOf(pen, name, size, NAME.weight) + NAME.gap : 0)
  const textWidth = lines.length > 1 ? noteWidth : widthOfLine(text ?? '')
  const width = text ? textLeft + textWidth + PADDING : ICON_ALONE.box
  const height = text ? lines.length * lineHeight + 2 : ICON_ALONE.box

  function paint(left: number, top: number): void {
    fillBox(pen, [left, top, width, height], radius, themeColor(fill))
    const stamp = icon && stamps.iconOf(iconAddressOf(icon, ink))
    const side = (text ? ICON_BEFORE_TEXT : ICON_ALONE).icon
    const inset = (height - side) / 2
    if (stamp) pen.drawImage(stamp, left + (text ? PADDING : inset), top + inset, side, side)
    const lettering = { size, weight, color: themeColor(ink) }
    const yOf = (line: number): number => top + 1 + (line + 0.5) * lineHeight
    if (name) write(pen, name, left + nameLeft, yOf(0), { ...lettering, weight: NAME.weight, align: 'left' })
    if (text) lines.forEach((line, index) => write(pen, line, left + textLeft + textWidth / 2, yOf(index), lettering))
  }
  return { width, height, paint }
}
