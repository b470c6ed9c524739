// The table's small icons are images, which both the page and a still can show.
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
  Swords,
  TriangleAlert,
  Zap,
} from '@lucide/vue'
import { backgroundClassOf } from '@/browser/background-class'
import { iconPictureOf } from '@/browser/icon-picture'
import { themeColor } from '@/browser/theme-color'
import { memoize } from '@/composables/memoize'

const ICONS = {
  frontLine: Swords,
  energyLine: Zap,
  deck: Layers,
  hand: Hand,
  life: Heart,
  actionPoints: Coins,
  sideline: Skull,
  removal: CircleOff,
  reveal: Eye,
  locked: Lock,
  warning: TriangleAlert,
  marked: Crosshair,
}

export type TableIcon = keyof typeof ICONS
export const TABLE_ICONS = Object.keys(ICONS).filter((name): name is TableIcon => name in ICONS)

export const iconAddressOf = memoize(
  (icon: TableIcon, color: string, opacity: number = 1) =>
    iconPictureOf(ICONS[icon], { color: themeColor(color), opacity }),
  (...input) => input.join(),
)

export function iconClassOf(...look: Parameters<typeof iconAddressOf>): string {
  return backgroundClassOf(`url("${iconAddressOf(...look)}")`)
}
