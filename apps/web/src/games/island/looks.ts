import type { Development, Resource } from '@playuniare/core/island'
import type { Component } from 'vue'
import Cornucopia from '~icons/game-icons/cornucopia'
import LaurelCrown from '~icons/game-icons/laurel-crown'
import MountedKnight from '~icons/game-icons/mounted-knight'
import Ore from '~icons/game-icons/stone-pile'
import QuestionMark from '~icons/game-icons/perspective-dice-six-faces-random'
import StonePath from '~icons/game-icons/stone-path'
import TakeMyMoney from '~icons/game-icons/take-my-money'
import WoodPile from '~icons/game-icons/wood-pile'
import { type Look, TERRAIN_LOOKS } from './terrain-looks'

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
