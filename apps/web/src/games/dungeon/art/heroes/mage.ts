import { flat, glow, line, oval, placed, solid } from '../shapes'
import { type Drawing, FUR_COLLAR, LONG_CAPE, SPARK, type Wardrobe, WING } from './body'

const staffWith = (head: Drawing): Drawing => [
  solid('wood', 'M-3-52H3L2 66H-2Z'),
  glow('magic', oval(0, -68, 34), 0.85),
  ...placed(head, [0, -66]),
  solid('trim', 'M-7-55H7L4-47H-4Z'),
]
const ORB: Drawing = [
  solid('wood', 'M-3 14C-24 6-18-22 6-19C-12-14-12 4 3 7Q12 6 14-2Q16 12 3 14Z'),
  solid('magic', oval(2, -4, 8)),
  flat('white', oval(4, -7, 2.6)),
]
const FLAME: Drawing = [
  solid('magic', 'M0 12C-18 10-14-6-9-13Q-8-7-5-6Q-8-20 4-29Q2-18 10-11C18 0 14 11 0 12Z'),
  flat('white', 'M0 9C-8 7-6-1 1-9Q2-3 5 0Q8 8 0 9Z', 0.9),
]
const CRYSTAL: Drawing = [solid('magic', 'M0-26L10-8L5 12H-5L-10-8Z'), flat('white', 'M0-23L8-8L1 10Z', 0.7)]
const HOLY_RING: Drawing = [
  line('ink', oval(0, -5, 12), 7),
  line('trim', oval(0, -5, 12), 3.5),
  solid('trim', 'M0-28L4-9L19-5L4-1L0 14L-4-1L-19-5L-4-9Z'),
  flat('white', oval(0, -5, 3)),
]
const RAY: Drawing = [flat('trim', 'M-7-46L0-68L7-46Z')]
const SUN: Drawing = [
  ...Array.from({ length: 12 }, (_, index) => placed(RAY, [0, 0, 1, index * 30])).flat(),
  flat('magic', oval(0, 0, 44), 0.55),
  line('trim', oval(0, 0, 44), 3),
]
const CIRCLET: Drawing = [
  solid('trim', 'M-28-40Q2-50 30-42L29-36Q2-43-27-33Z'),
  solid('magic', 'M8-51L14-42L8-34L2-42Z'),
]

export const mage: Wardrobe = {
  outfit: {
    colors: { main: '#4a5fd0', dark: '#2c2a5c', hair: '#d8c8f4', eye: '#7a4ad0', magic: '#8fd8ff' },
    torso: [
      solid('main', 'M-16-45Q0-52 16-45L15-14Q24 10 31 40Q0 50-32 40Q-24 10-15-14Z'),
      solid('white', 'M3-14H8L19 43Q6 46-5 45Z'),
      line('trim', 'M-29 36Q-18 40-7 41M21 39L28 36', 3),
      line('ink', 'M-10 0L-17 30', 1.4, 0.35),
      solid('dark', 'M-16-19Q0-15 16-19L17-11Q0-7-17-11Z'),
      solid('trim', oval(5, -13, 4.5)),
    ],
    collar: [
      solid('dark', 'M-18-52H18L25-36Q14-30 5-38Q-10-27-26-36Z'),
      line('trim', 'M-22-37Q-10-31 5-41Q14-34 21-37', 1.6),
      solid('magic', oval(5, -40, 4)),
    ],
    backHair: [solid('hair', 'M-24-46C-42-28-30-4-44 18Q-32 20-28 12Q-22 24-10 14L24 8Q36 4 31-8L28-44Z')],
    hair: [
      solid(
        'hair',
        'M-19 6C-30-6-32-26-28-40C-18-66 30-66 31-32L29-18L22-36Q14-34 10-28L6-38Q-4-30-14-29Q-18-12-12 0Z',
      ),
    ],
    hat: [
      solid('main', 'M-52-30Q-30-52 4-53Q34-56 52-42Q30-35 2-38Q-26-36-52-30Z'),
      solid('main', 'M-25-45Q-16-62-16-73Q-28-76-40-64C-38-92-4-96 6-80Q16-66 24-49Q0-42-25-45Z'),
      solid('dark', 'M-21-54Q0-51 20-57L24-49Q0-42-25-45Z'),
      solid('trim', 'M3-57H13V-45H3ZM-40-66L-36-59L-40-52L-44-59Z'),
    ],
    forearm: [solid('main', 'M-6-1Q0-6 6-1L11 15Q0 18-11 15Z'), line('trim', 'M-8.5 12.5Q0 15 8.5 12.5', 2.4)],
    nearItem: placed(SPARK, [0, -16, 1.3]),
    farItem: staffWith(ORB),
  },
  jobs: {
    fire: [
      {
        colors: { main: '#cf3f2a', dark: '#54202c', hair: '#ffb066', eye: '#c8501e', magic: '#ff9a2e' },
        nearItem: placed(FLAME, [0, -17, 0.65]),
        farItem: staffWith(FLAME),
      },
      {
        colors: { main: '#e2582a', hair: '#ffe08a' },
        cape: LONG_CAPE,
        pack: placed(SUN, [0, -76]),
        hat: [...placed(FLAME, [-14, -52, 0.7, -20], [24, -53, 0.6, 20], [6, -58]), ...CIRCLET],
      },
    ],
    frost: [
      {
        colors: {
          main: '#4aa6d8',
          dark: '#24487c',
          hair: '#f0f8ff',
          eye: '#2a8ad0',
          magic: '#a8f0ff',
          trim: '#dfeefc',
        },
        collar: FUR_COLLAR,
        nearItem: placed(CRYSTAL, [0, -17, 0.55]),
        farItem: staffWith(CRYSTAL),
      },
      {
        colors: { main: '#2f6fc0' },
        cape: LONG_CAPE,
        pack: placed(CRYSTAL, [-56, -34, 1, -55], [-52, -72, 1.2, -35], [-64, 4, 0.7, -75]),
        hat: [...placed(CRYSTAL, [-18, -50, 0.8, -25], [24, -52, 0.7, 22], [4, -58, 1.15]), ...CIRCLET],
      },
    ],
    cleric: [
      {
        colors: { main: '#efe8d8', dark: '#b8433f', hair: '#b97a44', eye: '#2f8f68', magic: '#ffe89a' },
        hat: [
          solid('main', 'M-28-38Q-34-62-4-66Q30-68 29-42Q0-48-28-38Z'),
          solid('main', 'M-27-40Q-40-16-38 6L-24 0Q-26-20-20-42Z'),
          ...CIRCLET,
        ],
        farItem: staffWith(HOLY_RING),
      },
      {
        pack: placed(WING, [12, -40, -0.85], [-12, -36, 1.1]),
        hat: [
          solid('main', 'M-26-38Q-32-68 2-90Q34-70 28-42Q0-48-26-38Z'),
          flat('trim', 'M1-84H6L8-70H17V-64H8L10-46H3L2-64H-7V-70H1Z'),
          ...CIRCLET,
        ],
      },
    ],
  },
}
