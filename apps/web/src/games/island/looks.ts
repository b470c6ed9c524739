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
  forest: { icon: PineTree, light: '#3f9654', dark: '#1b5533' },
  hills: { icon: ClayBrick, light: '#dd8150', dark: '#933f22' },
  pasture: { icon: Sheep, light: '#a8d65c', dark: '#578f2b' },
  fields: { icon: Wheat, light: '#f6d364', dark: '#bb861a' },
  mountains: { icon: Peaks, light: '#a9b3c4', dark: '#566178' },
  desert: { icon: Cactus, light: '#efdfb4', dark: '#bfa268' },
}

export const RESOURCE_LOOKS: Record<Resource, Look> = {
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
