import { flat, glow, line, oval, placed, type Shape } from './shapes'

// What a blow looks like on whoever takes it, in a square from -50 to 50. It comes from the left.

export const BURST_PAINTS = {
  white: '#ffffff',
  steel: '#bfe0ff',
  wood: '#c89a5c',
  fire: '#ff6a22',
  ember: '#ffd04a',
  ice: '#7fdcff',
  venom: '#96e22e',
  arcane: '#c08cff',
  blood: '#ff5560',
}
type Paint = keyof typeof BURST_PAINTS
type Drawing = Shape<Paint>[]

export type Blow = 'slash' | 'arrow' | 'fire' | 'frost' | 'poison' | 'spell' | 'claw'
export type Motion = 'sweep' | 'shoot' | 'flash' | 'rise' | 'scatter'

const star = (paint: Paint): Drawing => [flat(paint, 'M0-10L2-2L10 0L2 2L0 10L-2 2L-10 0L-2-2Z')]
const around = (shapes: Drawing, count: number): Drawing =>
  Array.from({ length: count }, (_, index) => placed(shapes, [0, 0, 1, 15 + (360 * index) / count])).flat()
const halo = (paint: Paint): Drawing => [glow(paint, oval(0, 0, 52), 0.9)]
const sparks = (paint: Paint): Drawing => around([line(paint, 'M0-26V-40', 2.5)], 7)
const bolt = (paint: Paint): Drawing => [flat(paint, 'M0-9A9 9 0 0 1 0 9L-52 0Z', 0.85), flat('white', oval(0, 0, 5))]

const TONGUE: Drawing = [
  flat('fire', 'M0 0C-24-4-18-26-10-34L-6-24Q-8-46 6-58Q4-40 14-28C22-14 18-2 0 0Z'),
  flat('ember', 'M0-2C-13-6-8-18 1-32Q3-20 8-15Q11-4 0-2Z'),
]
const SHARD: Drawing = [flat('ice', 'M0-46L7-24L0-6L-7-24Z'), flat('white', 'M0-46L7-24L0-6Z', 0.75)]
const BUBBLE: Drawing = [
  flat('venom', oval(0, 0, 8), 0.55),
  line('venom', oval(0, 0, 8)),
  flat('white', oval(3, -3, 2)),
]
const GASH: Drawing = [flat('blood', 'M-26-38Q10-10 22 38Q-2-4-26-38Z'), line('white', 'M-18-28Q4-5 17 26', 1)]

export const BURSTS: Record<Blow, Partial<Record<Motion, Drawing>>> = {
  slash: {
    sweep: [flat('steel', 'M-44-48Q52-28 38 50Q24-10-44-48Z', 0.7), flat('white', 'M-44-48Q48-26 38 50Q36-18-44-48Z')],
    flash: placed(star('white'), [14, -8, 2.4, 20]),
    scatter: sparks('steel'),
  },
  arrow: {
    shoot: [
      line('white', 'M-100-5H-70M-110 0H-66M-96 5H-72', 1, 0.6),
      line('wood', 'M-58 0H0', 3),
      flat('steel', 'M-6-6L10 0L-6 6Z'),
      flat('white', 'M-46 0L-53-7H-64L-58 0L-64 7H-53Z'),
    ],
    flash: placed(star('ember'), [8, 0, 2.2]),
    scatter: sparks('ember'),
  },
  fire: {
    flash: halo('fire'),
    rise: placed(TONGUE, [-22, 42, -0.8, -10], [22, 42, 0.85, 10], [0, 46, 1.3]),
    scatter: around([flat('ember', oval(0, -40, 2))], 9),
  },
  frost: {
    flash: [...halo('ice'), ...around(SHARD, 6)],
    scatter: around(placed(star('white'), [20, -36, 0.55]), 6),
  },
  poison: {
    flash: [...halo('venom'), flat('venom', 'M-30 30Q-22 12-8 22Q0 6 12 22Q28 14 30 32Q0 44-30 30Z', 0.8)],
    rise: placed(BUBBLE, [-22, 10], [4, -8, 1.4], [24, 14, 0.8], [-10, -28, 0.7], [20, -30, 0.55], [-2, 24, 0.6]),
  },
  spell: {
    shoot: bolt('arcane'),
    flash: [...halo('arcane'), line('white', oval(0, 0, 28), 2), ...placed(star('white'), [0, 0, 3])],
    scatter: around(placed(star('arcane'), [0, -38, 0.7]), 5),
  },
  claw: { sweep: placed(GASH, [-16, 6, 0.9], [0, 0], [16, -6, 0.9]) },
}
