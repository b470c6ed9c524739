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
import { backgroundClassOf } from '@/platform/background-class'
import { svgOf } from '@/platform/icon-svg'
import { memoize } from '@/platform/memoize'
import { themeColor } from '@/platform/theme-color'

const ICONS = {
  frontLine: svgOf(Swords),
  energyLine: svgOf(Zap),
  deck: svgOf(Layers),
  hand: svgOf(Hand),
  life: svgOf(Heart),
  actionPoints: svgOf(Coins),
  sideline: svgOf(Skull),
  removal: svgOf(CircleOff),
  reveal: svgOf(Eye),
  locked: svgOf(Lock),
  warning: svgOf(TriangleAlert),
  marked: svgOf(Crosshair),
}

export type TableIcon = keyof typeof ICONS
export const TABLE_ICONS = Object.keys(ICONS).filter((name): name is TableIcon => name in ICONS)

export const iconAddressOf = memoize(
  (icon: TableIcon, color: string, opacity: number = 1) => {
    const svg = ICONS[icon].replace('<svg', `<svg color="${themeColor(color)}" opacity="${opacity}"`)
    return `data:image/svg+xml,${encodeURIComponent(svg)}`
  },
  (...input) => input.join(),
)

export function iconClassOf(...look: Parameters<typeof iconAddressOf>): string {
  return backgroundClassOf(`url("${iconAddressOf(...look)}")`)
}
