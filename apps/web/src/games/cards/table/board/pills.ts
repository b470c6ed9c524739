import {
  CircleOff,
  Coins,
  Crosshair,
  Eye,
  Hand,
  Heart,
  Layers,
  Lock,
  Skull,
  Sparkles,
  Swords,
  TriangleAlert,
  Zap,
} from '@lucide/vue'
import { bpChangeOf, isLine, type ReadonlyTable, type Zone } from '@playuniare/core/cards'
import type { Component } from 'vue'
import { useCatalogStore } from '../../faces/catalog'
import { upFace } from '../layout/places'
import type { Point } from '../layout/rect'
import type { Area, Sprite } from '../layout/sprites'
import { useCardsText } from '../locales/cards'
import { keywordsOf, signed } from './describe-place'
import { energyOf } from './sums'

export const ZONE_ICONS: Record<Zone, Component> = {
  frontLine: Swords,
  energyLine: Zap,
  deck: Layers,
  hand: Hand,
  life: Heart,
  actionPoints: Coins,
  sideline: Skull,
  removal: CircleOff,
  reveal: Eye,
}

/** A small label on a card or a zone. */
export interface Pill {
  tone: 'dark' | 'light' | 'accent' | 'success' | 'warning'
  icon?: Component
  /** In a lighter weight, before the text. */
  name?: string
  text?: string
  size?: 'note' | 'large'
}

export interface Tally extends Point {
  seat: number
  zone: Zone
  /** `x` and `y` are the pill's bottom centre, or its bottom right corner if it is beside the player's own hand. */
  isBesideHand: boolean
  pill: Pill
  isOpenHand: boolean
}

const { t } = useCardsText()
const ROOMY_WIDTH = 96

/** The rows of labels in the middle of a card. */
export function badgesOf({ card, isBuried, beneathCount, isOverLimit }: Sprite): Pill[][] {
  if (!card || isBuried || !(card.marks || beneathCount || isOverLimit)) return []
  const { counters, staysResting, note, isUsed, grants = [] } = card.marks ?? {}
  const bpChange = bpChangeOf(card)
  const pillIf = (isShown: unknown, pill: Pill): Pill[] => (isShown ? [pill] : [])
  return [
    pillIf(bpChange, { tone: bpChange > 0 ? 'success' : 'warning', text: signed(bpChange), size: 'large' }),
    [
      ...pillIf(beneathCount, { tone: 'dark', icon: Layers, text: String(beneathCount) }),
      ...pillIf(counters, { tone: 'light', text: String(counters) }),
      ...pillIf(staysResting, { tone: 'dark', icon: Lock }),
      ...pillIf(isUsed, { tone: 'light', icon: Sparkles }),
    ],
    pillIf(grants.length, { tone: 'success', text: keywordsOf(grants).join(', '), size: 'note' }),
    pillIf(note, { tone: 'dark', text: note, size: 'note' }),
    pillIf(isOverLimit, { tone: 'warning', icon: TriangleAlert, text: t('card.overLimit') }),
  ].filter((row) => row.length > 0)
}

/** The mark in a card's corner: picked as damage, or face down and yet known to the viewer. */
export function cornerOf(sprite: Sprite, isMarked: boolean): Pill | undefined {
  if (isMarked) return { tone: 'warning', icon: Crosshair }
  if (!sprite.isBuried && sprite.card?.cardNumber && !upFace(sprite)) return { tone: 'dark', icon: Eye }
}

/** The count of cards under each zone that has any. The front line has none, and the energy line has its energy. */
export function listTallies(table: ReadonlyTable, areas: Area[]): Tally[] {
  return areas.flatMap(({ seat, zone, rect, isFar }): Tally[] => {
    const side = table.seats[seat]
    const isBesideHand = zone === 'hand' && !isFar
    const energy = side && zone === 'energyLine' ? energyOf(side, useCatalogStore().infoOf) : undefined
    if (energy !== undefined) {
      const pill: Pill = { tone: 'dark', icon: Zap, text: String(energy) }
      return [
        { seat, zone, x: rect.x + rect.width / 2, y: rect.y + rect.height + 4, isBesideHand, pill, isOpenHand: false },
      ]
    }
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
          icon: isLookedAt ? Eye : ZONE_ICONS[zone],
          name: rect.width > ROOMY_WIDTH && !isBesideHand ? t(`zones.${zone}`) : undefined,
          text,
        },
        isOpenHand,
      },
    ]
  })
}
