import { flat, glow, line, oval, placed } from '../shapes'
import { arch, FLOOR, GRASS, LANTERN, MOTES, type Paint, pillar, ROCK, type Scenery, SHAFT, SKY } from './props'

const MUSHROOM: Scenery = [
  glow('accent', oval(0, -18, 36), 0.55),
  flat('pale', 'M-3 0L-2-16H2L4 0Z', 0.6),
  flat('accent', 'M-15-15C-12-32 12-32 15-15Q0-11-15-15Z'),
  flat('pale', oval(-5, -21, 2.2, 1.5) + oval(5, -22, 1.6, 1.2), 0.8),
]
const VINE: Scenery = [
  line('mid', 'M0 0Q8 30 0 56T2 110', 2),
  flat('mid', oval(8, 30, 6, 3) + oval(-5, 52, 6, 3) + oval(3, 76, 6, 3) + oval(-5, 98, 5, 3)),
]
const CAVE_WALL: Scenery = [
  flat('far', 'M0 0H400V250H70L96 214L108 150L124 196L150 170L140 110L118 76L104 112L88 58L52 44L40 84L26 38L0 34Z'),
  flat('mid', 'M60 0H400V262H196L222 228L236 168L254 214L282 180L270 104L244 70L228 128L208 54L160 34L148 70L132 24Z'),
  flat('pale', 'M236 168L222 228L196 262H210L232 226ZM208 54L228 128L224 66Z', 0.08),
  flat(
    'near',
    'M210 0H400V400H300L336 366L352 300L372 330L384 250L366 120L340 60L326 110L304 34L270 22L260 52L246 14Z',
  ),
]

export const CAVERN: Scenery = [
  ...SKY,
  ...placed(arch('far', 0.5), [0, 250, 0.75]),
  ...FLOOR,
  ...placed(CAVE_WALL, [-1, 0], [1, 0, -1]),
  ...placed(SHAFT, [-50, 20]),
  ...placed(VINE, [-170, 20], [-80, 30, 0.7], [75, 30, -0.9], [185, 20, 1.2]),
  ...placed(ROCK, [-120, 262, 0.7], [160, 268, -0.9], [-290, 300, 1.3]),
  ...placed(
    MUSHROOM,
    [-205, 268, 1.2],
    [-182, 272, 0.7],
    [92, 256, 0.7],
    [280, 290, 1.5],
    [306, 296, 0.9],
    [-85, 254, 0.5],
  ),
  ...MOTES,
]

const RIPPLES: Scenery = [line('pale', 'M-30 0H10M18 0H32M-14 6H22', 1.3, 0.3)]
const REEDS: Scenery = [
  line('near', 'M0 0Q0-40-8-70M8 0Q10-30 20-56M-8 0Q-12-22-26-40', 2.5),
  flat('near', oval(-8, -70, 3.5, 11) + oval(20, -58, 3.5, 10)),
]

export const WATER: Scenery = [
  ...SKY,
  flat('far', 'M-400 0H400V215H-400Z', 0.75),
  ...placed(arch('haze', 0.75), [-250, 215], [-125, 215], [0, 215, 1.15], [125, 215], [250, 215]),
  flat('light', 'M-16 44Q0 34 16 44L24 215H-24Z', 0.4),
  line('pale', 'M-9 60V130M2 46V100M10 90V170M-14 150V208M0 130V210', 1.6, 0.5),
  flat('accent', 'M-400 212H400V275H-400Z', 0.55),
  glow('pale', oval(0, 214, 80, 20), 0.7),
  ...placed(RIPPLES, [-150, 226], [0, 232, 1.3], [110, 222, 0.8], [230, 236], [-270, 238]),
  ...placed(pillar('mid'), [-190, 240], [190, 240, -1]),
  flat('ground', 'M-400 256Q-260 244-120 254T140 252T400 258V400H-400Z'),
  line('pale', 'M-400 256Q-260 244-120 254T140 252T400 258', 1.5, 0.35),
  glow('haze', oval(0, 300, 400, 60), 0.55),
  flat('accent', oval(-170, 340, 60, 7) + oval(210, 310, 44, 5), 0.25),
  ...placed(LANTERN, [-92, 84, 0.7], [96, 66, 0.7], [280, 110]),
  ...placed(pillar('near'), [-375, 330, 1.4], [380, 330, -1.4]),
  ...placed(REEDS, [-300, 280], [-270, 268, -0.7], [310, 284, -1.1]),
]

const tree = (paint: Paint): Scenery => [
  flat(
    paint,
    'M-34 0Q-14-14-13-70Q-14-120-60-160L-50-168Q-20-146-6-122Q-4-160-12-200H8Q12-160 10-134Q30-156 62-168L66-158Q16-126 14-70Q14-14 38 0Z',
  ),
  ...[oval(-62, -178, 52, 30), oval(0, -212, 70, 42), oval(66, -180, 50, 28)].map((crown) => flat(paint, crown)),
  line('pale', 'M8-20Q4-70 10-108', 2, 0.1),
]
const FRUIT: Scenery = [
  line('mid', 'M0-26V-6', 1),
  glow('accent', oval(0, 0, 20), 0.7),
  flat('accent', 'M0-8L5 0L0 8L-5 0Z'),
]

export const GROVE: Scenery = [
  ...SKY,
  glow('light', oval(10, 110, 110), 0.5),
  flat('pale', oval(10, 110, 26), 0.75),
  flat('far', 'M-400 250V200Q-260 170-120 214T150 204T400 190V250Z', 0.6),
  ...placed(tree('far'), [-90, 250, 0.62], [110, 250, -0.7], [-260, 250, 0.8], [270, 250, 0.75]),
  ...FLOOR,
  ...placed(tree('mid'), [-170, 262, 1.05], [190, 264, -1.1]),
  ...placed(tree('near'), [-365, 330, 1.6], [375, 335, -1.65]),
  ...placed(FRUIT, [-110, 118], [-222, 122, 0.8], [122, 114], [246, 112, 0.8], [-290, 104, 1.2]),
  ...placed(MUSHROOM, [-130, 268, 0.6], [236, 276, 0.8]),
  ...placed(GRASS, [-280, 320], [-60, 262, 0.5], [80, 266, 0.6], [290, 350, 1.3], [-190, 385, 1.4], [170, 392, 1.2]),
  ...MOTES,
]
