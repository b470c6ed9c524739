import { flat, glow, line, oval, placed } from '../shapes'
import {
  arch,
  BRAZIER,
  CANDLE,
  FLAGSTONES,
  FLAME,
  LANTERN,
  MOTES,
  type Paint,
  pillar,
  type Scenery,
  SHAFT,
  SKY,
} from './props'

const cog = (paint: Paint): Scenery => [
  line(paint, oval(0, 0, 40), 14),
  ...[0, 30, 60, 90, 120, 150].flatMap((degrees) =>
    placed([flat(paint, 'M-8-44L-5-57H5L8-44ZM-8 44L-5 57H5L8 44Z')], [0, 0, 1, degrees]),
  ),
  line(paint, 'M-38 0H38M0-38V38', 8),
]
const CHAIN: Scenery = Array.from({ length: 10 }, (_, link) =>
  line('near', oval(0, link * 13, link % 2 ? 1 : 4, 8), 2.2),
)
const ANVIL: Scenery = [
  flat('near', 'M-46-40H30V-30Q12-28 12-14L24 0H-22L-10-14Q-10-26-24-28Q-40-30-46-40Z'),
  line('light', 'M-42-40H29', 1.5, 0.7),
]
const CRUCIBLE: Scenery = [
  glow('accent', oval(0, -70, 40, 120), 0.6),
  flat('light', 'M-3-150H3L5-24H-5Z'),
  flat('mid', 'M-14-260H14V-160L8-146H-8L-14-160ZM-32-28H32L24 0H-24Z'),
  flat('light', oval(0, -28, 29, 3)),
]

export const FORGE: Scenery = [
  ...SKY,
  ...placed(cog('far'), [-150, 80, 1.2], [-250, 150, 0.8, 15], [160, 60, 0.9], [270, 120, 1.3, 10]),
  flat('far', 'M-44 0H44L56 90L104 140V250H-104V140L-56 90Z'),
  line('sky', 'M-56 90H56M-104 140H104M-50 45H50M-104 180H-60M60 180H104M-104 215H-60M60 215H104', 1.5, 0.4),
  flat('accent', 'M-52 250V200A52 48 0 0 1 52 200V250Z', 0.75),
  ...placed(FLAME, [-24, 250, 1.8], [24, 250, -1.6], [0, 250, 2.6]),
  line('mid', 'M-34 166V250M-12 154V250M12 154V250M34 166V250', 4),
  ...FLAGSTONES,
  ...placed(CRUCIBLE, [-190, 258], [200, 258]),
  ...placed(CHAIN, [-290, 0, 1.3], [-100, -40], [110, -20], [315, 0, 1.5]),
  ...placed(ANVIL, [-325, 310, -1.2], [335, 320, 1.3]),
  ...placed(pillar('near'), [-395, 330, 1.4], [395, 330, -1.4]),
  ...MOTES,
]

const BOOKS: Scenery = [
  flat('accent', 'M0 0V-26H7V0ZM24 0V-22H32V0ZM58 0L50-23L56-25L65 0Z', 0.6),
  flat('haze', 'M8 0V-21H14V0ZM33 0V-27H39V0ZM67 0V-24H76V0Z'),
  flat('light', 'M15 0V-28H23V0ZM40 0V-20H47V0Z', 0.35),
]
const BOOKCASE: Scenery = [
  flat('mid', 'M-48 0V-222H48V0Z'),
  ...[-12, -52, -92, -132, -172].flatMap((y, shelf) => [
    flat('near', `M-41 ${y}v-34h82v34Z`),
    ...placed(BOOKS, shelf % 2 ? [38, y, -1] : [-38, y]),
  ]),
]
const WINDOW: Scenery = [
  glow('light', oval(0, -80, 110, 130), 0.4),
  ...arch('light', 0.55),
  line('far', `M0-100V0M-40-50H40M-40-95H40${oval(0, -120, 17)}`, 4),
]

export const LIBRARY: Scenery = [
  ...SKY,
  flat('far', 'M-400 0H400V250H-400Z', 0.6),
  ...placed(WINDOW, [0, 200, 1.05]),
  ...FLAGSTONES,
  ...placed(
    BOOKCASE,
    [-118, 252],
    [118, 252, -1],
    [-222, 262, -1.1],
    [222, 262, 1.1],
    [-345, 290, 1.35],
    [345, 290, -1.35],
  ),
  line('ground', 'M160 270L184 70M184 272L206 70M165 235H188M169 200H192M173 165H196M177 130H200M181 95H203', 3.5),
  flat('accent', 'M-56 250H56L170 400H-170Z', 0.28),
  line('light', 'M-48 250L-150 400M48 250L150 400', 1.5, 0.3),
  ...placed(CANDLE, [-78, 262], [-66, 266, 0.7], [76, 262], [-280, 320, 1.4], [286, 326, 1.3]),
  ...MOTES,
]

const STALL: Scenery = [
  flat('near', 'M-58-100H58V0H-58Z', 0.6),
  glow('light', oval(0, -60, 70, 50), 0.45),
  flat('mid', 'M-62-104H-56V0H-62ZM56-104H62V0H56ZM-66-38H66V-31H58V0H-58V-31H-66Z'),
  flat(
    'accent',
    'M-54-134H54L72-100a12 9 0 0 1-24 0a12 9 0 0 1-24 0a12 9 0 0 1-24 0a12 9 0 0 1-24 0a12 9 0 0 1-24 0a12 9 0 0 1-24 0Z',
  ),
  flat(
    'pale',
    'M-36-134H-18L-24-100a12 9 0 0 1-24 0ZM0-134H18L24-100a12 9 0 0 1-24 0ZM36-134H54L72-100a12 9 0 0 1-24 0Z',
    0.6,
  ),
  flat('light', oval(-38, -44, 6) + oval(-25, -44, 6) + oval(-31, -54, 6), 0.8),
  flat('haze', 'M0-38Q-8-50 3-56V-64H9V-56Q20-50 12-38ZM26-38V-56H46V-38Z'),
]
const ROOFS: Scenery = [
  flat('far', 'M0 250V130L40 92L80 130V150H100V80L140 40L180 80V140H210V110L260 70L310 110V60H330V90H400V250Z'),
  flat('light', 'M34 136H46V154H34ZM132 90H146V110H132ZM252 112H266V130H252Z', 0.45),
]

export const MARKET: Scenery = [
  ...SKY,
  ...placed(ROOFS, [20, 0], [-20, 14, -1]),
  ...FLAGSTONES,
  ...placed(STALL, [-130, 256, 0.85], [135, 256, -0.85], [-305, 290, 1.2], [310, 290, -1.2]),
  line('near', 'M-400 20Q-200 90 0 30Q200 90 400 20', 1.5),
  ...placed(
    [flat('accent', 'M-9 0H9L0 20Z', 0.85)],
    [-320, 42],
    [-250, 54],
    [-130, 55],
    [-50, 42],
    [50, 42],
    [130, 55],
    [250, 54],
    [320, 42],
  ),
  ...placed(LANTERN, [-195, 84], [195, 84], [-84, 78, 0.7], [84, 78, 0.7]),
]

const BANNER: Scenery = [
  flat('accent', 'M-17 0H17V120L0 104L-17 120Z', 0.7),
  line('light', 'M0 40L9 56L0 72L-9 56ZM-17 12H17', 1.6, 0.7),
]
const STEPS: Scenery = [
  flat('mid', 'M-70 222H70V232H88V242H106V254H-106V242H-88V232H-70Z'),
  line('pale', 'M-70 222H70M-88 232H88M-106 242H106', 1.2, 0.3),
]

export const SHRINE: Scenery = [
  ...SKY,
  ...placed(arch('far'), [0, 250, 1.6], [-190, 250, 1.1], [190, 250, 1.1]),
  glow('light', oval(0, 100, 110), 0.6),
  ...[0, 45, 90, 135].flatMap((degrees) => placed([flat('light', oval(0, 0, 44, 10), 0.3)], [0, 100, 1, degrees])),
  line('light', oval(0, 100, 46), 2.5, 0.7),
  ...FLAGSTONES,
  ...STEPS,
  ...placed(SHAFT, [-20, 0]),
  ...placed(BANNER, [-190, 0], [190, 0]),
  ...placed(pillar('mid'), [-120, 256], [120, 256, -1], [-262, 274, 1.15], [262, 274, -1.15]),
  ...placed(BRAZIER, [-190, 268, 0.9], [190, 268, 0.9]),
  ...placed(pillar('near'), [-385, 340, 1.5], [385, 340, -1.5]),
  ...MOTES,
]

const SKULL: Scenery = [
  flat('pale', 'M-5 0V-4C-14-10-8-21 0-21S14-10 5-4V0Z', 0.5),
  flat('near', oval(-3.5, -11, 2.4) + oval(3.5, -11, 2.4)),
]
const NICHE: Scenery = [
  flat('near', 'M-26 0V-20A26 18 0 0 1 26-20V0Z', 0.8),
  ...placed(SKULL, [-8, 0, 0.8], [11, 0, 0.6]),
]
const TOMB: Scenery = [
  flat('mid', 'M-50 0V-30H-56V-38L-44-46H44L56-38V-30H50V0Z'),
  line('pale', 'M-56-38H56M-38-22H38V-8H-38Z', 1.2, 0.2),
  ...placed(CANDLE, [-30, -46], [-19, -46, 0.7]),
]

export const CRYPT: Scenery = [
  ...SKY,
  flat('far', 'M-400 0H400V250H-400Z', 0.8),
  ...placed(arch('mid'), [0, 250, 1.5]),
  ...placed(arch('haze'), [0, 250, 1.25]),
  glow('light', oval(0, 170, 60, 100), 0.35),
  flat('near', 'M-30 222V186H-22V130L-14 146L-8 118L0 100L8 118L14 146L22 130V186H30V222Z', 0.85),
  ...placed(
    NICHE,
    [-180, 100],
    [-180, 155],
    [-180, 210],
    [180, 100, -1],
    [180, 155],
    [180, 210, -1],
    [-315, 130],
    [315, 130],
  ),
  ...FLAGSTONES,
  ...STEPS,
  ...placed(pillar('mid'), [-112, 256], [112, 256, -1], [-250, 266, 1.1], [250, 266, -1.1]),
  ...placed(BRAZIER, [-80, 262, 0.7], [80, 262, 0.7]),
  ...placed(TOMB, [-315, 310, 1.15], [320, 314, -1.15]),
  ...placed(pillar('near'), [-395, 340, 1.5], [395, 340, -1.5]),
  glow('pale', oval(-170, 268, 220, 22), 0.2),
  glow('pale', oval(190, 280, 220, 24), 0.16),
]
