import type { Development, Resource, Terrain } from '@playuniare/core/island'
import type { Component } from 'vue'
import Cactus from '~icons/game-icons/cactus'
import ClayBrick from '~icons/game-icons/clay-brick'
import Cornucopia from '~icons/game-icons/cornucopia'
import LaurelCrown from '~icons/game-icons/laurel-crown'
import MountedKnight from '~icons/game-icons/mounted-knight'
import Ore from '~icons/game-icons/stone-pile'
import Peaks from '~icons/game-icons/peaks'
import PineTree from '~icons/game-icons/pine-tree'
import QuestionMark from '~icons/game-icons/perspective-dice-six-faces-random'
import Sheep from '~icons/game-icons/sheep'
import StonePath from '~icons/game-icons/stone-path'
import TakeMyMoney from '~icons/game-icons/take-my-money'
import Wheat from '~icons/game-icons/wheat'
import WoodPile from '~icons/game-icons/wood-pile'

interface Look {
  icon: Component
  light: string
  dark: string
}

export const TERRAIN_LOOKS: Record<Terrain, Look> = {
  forest: { icon: PineTree, light: 'var(--color-forest-light)', dark: 'var(--color-forest-dark)' },
  hills: { icon: ClayBrick, light: 'var(--color-hills-light)', dark: 'var(--color-hills-dark)' },
  pasture: { icon: Sheep, light: 'var(--color-pasture-light)', dark: 'var(--color-pasture-dark)' },
  fields: { icon: Wheat, light: 'var(--color-fields-light)', dark: 'var(--color-fields-dark)' },
  mountains: { icon: Peaks, light: 'var(--color-mountains-light)', dark: 'var(--color-mountains-dark)' },
  desert: { icon: Cactus, light: 'var(--color-desert-light)', dark: 'var(--color-desert-dark)' },
}

export const RESOURCE_LOOKS: Record<Resource | 'any', Look> = {
  any: { icon: QuestionMark, light: 'var(--color-sea-light)', dark: 'var(--color-slate)' },
  lumber: { ...TERRAIN_LOOKS.forest, icon: WoodPile },
  brick: TERRAIN_LOOKS.hills,
  wool: TERRAIN_LOOKS.pasture,
  grain: TERRAIN_LOOKS.fields,
  ore: { ...TERRAIN_LOOKS.mountains, icon: Ore },
}

export const DEVELOPMENT_ICONS: Record<Development, Component> = {
  knight: MountedKnight,
  victoryPoint: LaurelCrown,
  roadBuilding: StonePath,
  plenty: Cornucopia,
  monopoly: TakeMyMoney,
}
