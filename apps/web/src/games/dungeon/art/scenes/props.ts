import { flat, glow, line, oval, placed, type Shape } from '../shapes'

// A scene is 800 wide and 400 high, with x = 0 in the middle and the far edge of the floor at y = 250. A narrow screen
// shows only the middle. A prop stands on its own origin.

export type Paint = 'sky' | 'haze' | 'far' | 'mid' | 'near' | 'ground' | 'light' | 'accent' | 'pale'
export type Scenery = Shape<Paint>[]

export const SKY: Scenery = [flat('sky', 'M-400 0H400V400H-400Z'), glow('haze', oval(0, 190, 520, 270))]

export const FLOOR: Scenery = [
  flat('ground', 'M-400 250H400V400H-400Z'),
  glow('haze', oval(0, 290, 400, 70), 0.6),
  line('pale', 'M-400 250H400', 1, 0.18),
]

export const FLAGSTONES: Scenery = [
  ...FLOOR,
  line('near', 'M-400 264H400M-400 286H400M-400 320H400M-400 370H400', 1.2, 0.4),
  ...[-7, -5, -3, -1, 1, 3, 5, 7].map((step) => line('near', `M${step * 42} 250L${step * 125} 400`, 1.2, 0.4)),
]

export const MOTE: Scenery = [glow('light', oval(0, 0, 7)), flat('pale', oval(0, 0, 1))]
export const MOTES = placed(
  MOTE,
  [-300, 120],
  [-210, 200, 0.7],
  [-140, 70, 0.8],
  [-70, 160, 0.6],
  [40, 60, 0.7],
  [95, 190],
  [180, 110, 0.8],
  [270, 210, 0.7],
  [330, 90],
)

export const SHAFT: Scenery = [
  flat('light', 'M-20 0H20L95 270H-55Z', 0.06),
  flat('light', 'M-6 0H10L55 270H-15Z', 0.07),
]

export const FLAME: Scenery = [
  glow('light', oval(0, -10, 55), 0.65),
  flat('light', 'M0 0C-12-2-9-13-5-17L-3-12Q-4-23 3-29Q2-20 7-14C11-7 9-1 0 0Z'),
  flat('pale', 'M0-1Q-6-4 0-13Q6-4 0-1Z'),
]

export const CANDLE: Scenery = [flat('pale', 'M-3 0V-16H3V0Z', 0.7), ...placed(FLAME, [0, -17, 0.38])]

export const BRAZIER: Scenery = [
  ...placed(FLAME, [0, -50, 1.25]),
  flat('near', 'M-19-52H19Q16-38 4-36V-8L14 0H-14L-4-8V-36Q-16-38-19-52Z'),
]

export const LANTERN: Scenery = [
  line('near', 'M0-200V-14', 1.2),
  glow('light', oval(0, 0, 48), 0.65),
  flat('light', oval(0, 0, 9, 12)),
  flat('pale', oval(0, 0, 4, 9)),
  flat('near', 'M-6-15H6V-10H-6ZM-5 10H5V14H-5Z'),
]

export const pillar = (paint: Paint): Scenery => [
  flat(paint, 'M-24 0V-12L-17-18V-196L-26-206V-300H26V-206L17-196V-18L24-12V0Z'),
  flat('pale', 'M9-194H16V-18H9Z', 0.1),
  line('sky', 'M-8-190V-24M2-190V-24M-17-18H17M-17-196H17', 1.4, 0.35),
]

export const arch = (paint: Paint, opacity?: number): Scenery => [
  flat(paint, 'M-40 0V-95Q-38-138 0-158Q38-138 40-95V0Z', opacity),
]

export const ROCK: Scenery = [
  flat('mid', 'M-34 0L-24-20L-4-28L20-20L34 0Z'),
  flat('pale', 'M-4-28L20-20L34 0L12-13Z', 0.12),
]

export const GRASS: Scenery = [flat('near', 'M-14 0L-18-16L-8-6L-5-26L1-7L10-21L8-4L19-11L14 0Z')]
