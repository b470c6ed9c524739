// Apart from the other looks, since the home page's picture needs only these.
import type { Terrain } from '@playuniare/core/island'
import type { Component } from 'vue'
import Cactus from '~icons/game-icons/cactus'
import ClayBrick from '~icons/game-icons/clay-brick'
import Peaks from '~icons/game-icons/peaks'
import PineTree from '~icons/game-icons/pine-tree'
import Sheep from '~icons/game-icons/sheep'
import Wheat from '~icons/game-icons/wheat'

export interface Look {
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
