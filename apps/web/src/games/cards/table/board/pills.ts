import { bpChangeOf, isLine, type ReadonlyTable, type Zone } from '@playuniare/core/cards'
import { upFace } from '../layout/places'
import type { Point } from '../layout/rect'
import type { Area, Sprite } from '../layout/sprites'
import { useCardsText } from '../locales/cards'
import { signed } from './describe-place'
import type { TableIcon } from './table-icons'

/** Colours of the theme. */
export const TONES = {
  dark: { fill: 'sunken', ink: 'ink' },
  light: { fill: 'ink', ink: 'sunken' },
  accent: { fill: 'accent', ink: 'on-accent' },
  success: { fill: 'success', ink: 'on-accent' },
  warning: { fill: 'warning', ink: 'on-accent' },
}

/** A small label on a card or a zone. */
export interface Pill {
  tone: keyof typeof TONES
  icon?: TableIcon
  /** In a lighter weight, before the text. */
  name?: string
  text?: string
  size?: 'note' | 'large'
}

export interface Tally extends Point {
  seat: number
  zone: Zone
  /** `x` is its middle, or beside the hand at the bottom of the screen its right end. `y` is its bottom. */
  isBesideHand: boolean
  pill: Pill
  isOpenHand: boolean
}

const { t } = useCardsText()
const ROOMY_WIDTH = 96

/** The rows of labels in the middle of a card. */
export function badgesOf({ card, isBuried, beneathCount, isOverLimit }: Sprite): Pill[][] {
  if (!card || isBuried || !(card.marks || beneathCount || isOverLimit)) return []
  const { counters, staysResting, note } = card.marks ?? {}
  const bpChange = bpChangeOf(card)
  const pillIf = (isShown: unknown, pill: Pill): Pill[] => (isShown ? [pill] : [])
  return [
    pillIf(bpChange, { tone: bpChange > 0 ? 'success' : 'warning', text: signed(bpChange), size: 'large' }),
    [
      ...pillIf(beneathCount, { tone: 'dark', icon: 'deck', text: String(beneathCount) }),
      ...pillIf(counters, { tone: 'light', text: String(counters) }),
      ...pillIf(staysResting, { tone: 'dark', icon: 'locked' }),
    ],
    pillIf(note, { tone: 'dark', text: note, size: 'note' }),
    pillIf(isOverLimit, { tone: 'warning', icon: 'warning', text: t('card.overLimit') }),
  ].filter((row) => row.length > 0)
}

/** The mark in a card's corner: picked as damage, or face down and yet known to the viewer. */
export function cornerOf(sprite: Sprite, isMarked: boolean): Pill | undefined {
  if (isMarked) return { tone: 'warning', icon: 'marked' }
  if (!sprite.isBuried && sprite.card?.cardNumber && !upFace(sprite)) return { tone: 'dark', icon: 'reveal' }
}

/** The count under each zone that holds cards, the lines apart. */
export function listTallies(table: ReadonlyTable, areas: Area[]): Tally[] {
  return areas.flatMap(({ seat, zone, rect, isFar }): Tally[] => {
    const side = table.seats[seat]
    const isBesideHand = zone === 'hand' && !isFar
    if (!side || isLine(zone) || (side.zones[zone].length === 0 && !isBesideHand)) return []
    const cards = side.zones[zone]
    const standing = zone === 'actionPoints' ? `${cards.filter((card) => !card?.isTapped).length}/` : ''
    const text = `${standing}${cards.length}`
    const isOpenHand = zone === 'hand' && (side.isHandShown || side.handGuests.length > 0)
    const isLookedAt = side.look && zone === (side.look.kind === 'life' ? 'life' : 'deck')
    return [
      {
        seat,
        zone,
        x: rect.x + rect.width / (isBesideHand ? 1 : 2),
        y: rect.y + rect.height + (isBesideHand ? 0 : 4),
        isBesideHand,
        pill: {
          tone: isOpenHand || isLookedAt ? 'accent' : 'dark',
          icon: isLookedAt ? 'reveal' : zone,
          name: rect.width > ROOMY_WIDTH && !isBesideHand ? t(`zones.${zone}`) : undefined,
          text,
        },
        isOpenHand,
      },
    ]
  })
}
