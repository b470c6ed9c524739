import type { Palette } from '../shapes'
import { CRYPT, FORGE, LIBRARY, MARKET, SHRINE } from './halls'
import type { Paint, Scenery } from './props'
import { CAVERN, GROVE, WATER } from './wilds'

interface Scene {
  shapes: Scenery
  palette: Palette<Paint>
}

/** `depths` go from the sky to what is nearest. */
function scene(
  shapes: Scenery,
  depths: [string, string, string, string, string, string],
  light: string,
  accent: string,
): Scene {
  const [sky, haze, far, mid, ground, near] = depths
  return { shapes, palette: { sky, haze, far, mid, ground, near, light, accent, pale: '#fff6e0' } }
}

export const SCENES = {
  cavern: scene(CAVERN, ['#10201a', '#5c9160', '#274535', '#1b3328', '#1a2a1f', '#0a140f'], '#d8f0a0', '#6fe0c0'),
  water: scene(WATER, ['#08151f', '#2f86a3', '#123447', '#123043', '#0f2432', '#06111a'], '#a8ecf4', '#1f7f9c'),
  forge: scene(FORGE, ['#1a0e0a', '#a04a1c', '#3c1f16', '#2b1712', '#281611', '#110806'], '#ffb347', '#f0601f'),
  library: scene(LIBRARY, ['#16101a', '#5a6a8c', '#2c2230', '#4a3024', '#2c1e1c', '#150d0e'], '#ffd48a', '#b8483f'),
  market: scene(MARKET, ['#151430', '#8a5680', '#262045', '#4a3030', '#281f30', '#100c1a'], '#ffc36b', '#b8404f'),
  shrine: scene(SHRINE, ['#121828', '#6f7fae', '#252f4d', '#36415f', '#202840', '#0c101d'], '#ffe3a0', '#3f6fb8'),
  grove: scene(GROVE, ['#0b1c22', '#3f8f80', '#1a4645', '#12322f', '#14301f', '#07140f'], '#e8f5a8', '#ffc36b'),
  crypt: scene(CRYPT, ['#0a070f', '#6b2c5c', '#21152b', '#2e2038', '#190f1f', '#08050c'], '#c98aff', '#8a3a6a'),
  orchard: scene(GROVE, ['#131129', '#7a70c8', '#3a3574', '#282456', '#1e1b3e', '#0d0b1f'], '#d8d0ff', '#8ff0f4'),
}
export type SceneName = keyof typeof SCENES
