// The measures are those of `board/TablePill.vue`, in sixteenths of a rem.
import { themeColor } from '@/browser/theme-color'
import type { Pen } from '@/components/decks/face/bitmaps'
import { fillBox, widthOf, write } from '@/components/decks/face/strokes'
import { memoize } from '@/composables/memoize'
import { type Pill, TONES } from '../board/pills'
import { iconAddressOf } from '../board/table-icons'
import type { Stamps } from './stamps'

export interface MeasuredPill {
  width: number
  height: number
  paint(left: number, top: number): void
}

const SIZES = {
  plain: { size: 12, weight: 700, height: 18, radius: 16 },
  large: { size: 15, weight: 700, height: 22, radius: 16 },
  note: { size: 11, weight: 500, height: 16, radius: 4 },
}
const PADDING = 6
const ICON_ALONE = { box: 20, icon: 14 }
const ICON_BEFORE_TEXT = { room: 15, icon: 12 }
const NAME = { weight: 500, gap: 4 }

/** Pills grow with the browser's font size. */
export const textZoom = memoize(() => parseFloat(getComputedStyle(document.documentElement).fontSize) / 16)

/** A note gets one line, cut short where it is wider than its card. */
function fitted(text: string, width: number, maxWidth: number): string {
  const letters = [...text]
  return width <= maxWidth ? text : `${letters.slice(0, (letters.length * maxWidth) / width - 1).join('')}…`
}

export function measurePill(pen: Pen, stamps: Stamps, { tone, icon, name, text, size: sizeName }: Pill): MeasuredPill {
  const { size, weight, radius, ...line } = SIZES[sizeName ?? 'plain']
  const { fill, ink } = TONES[tone]
  const maxWidth = sizeName === 'note' ? stamps.cardSize.width / textZoom() - 2 * PADDING : Infinity
  const nameLeft = PADDING + (icon ? ICON_BEFORE_TEXT.room : 0)
  const textLeft = nameLeft + (name ? widthOf(pen, name, size, NAME.weight) + NAME.gap : 0)
  const fullWidth = text ? widthOf(pen, text, size, weight) : 0
  const textWidth = Math.min(fullWidth, maxWidth)
  const [width, height] = text ? [textLeft + textWidth + PADDING, line.height] : [ICON_ALONE.box, ICON_ALONE.box]

  function paint(left: number, top: number): void {
    fillBox(pen, [left, top, width, height], radius, themeColor(fill))
    const stamp = icon && stamps.iconOf(iconAddressOf(icon, ink))
    const side = (text ? ICON_BEFORE_TEXT : ICON_ALONE).icon
    const inset = (height - side) / 2
    if (stamp) pen.drawImage(stamp, left + (text ? PADDING : inset), top + inset, side, side)
    const lettering = { size, color: themeColor(ink), align: 'left' } as const
    const y = top + height / 2
    if (name) write(pen, name, left + nameLeft, y, { ...lettering, weight: NAME.weight })
    if (text)
      write(pen, fitted(text, fullWidth, maxWidth), left + textLeft, y, { ...lettering, weight, maxWidth: textWidth })
  }
  return { width, height, paint }
}
