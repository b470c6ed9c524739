import { flat, glow, line, oval, placed, solid } from '../shapes'
import { BELT, type Drawing, FUR_COLLAR, LONG_CAPE, type Wardrobe, WING } from './body'

const BOW: Drawing = [
  solid(
    'wood',
    'M-13-58Q-16-48-6-38C8-26 6-10 3 0C6 10 8 26-6 38Q-16 48-13 58Q-22 48-12 35C0 22-1 10-3 0C-1-10 0-22-12-35Q-22-48-13-58Z',
  ),
  solid('trim', 'M-3-12H6V-7H-3ZM-3 7H6V12H-3Z'),
]
const SHINING_BOW: Drawing = [
  glow('magic', oval(-2, 0, 30, 70), 0.8),
  ...placed(WING, [0, -22, -0.3, -20], [0, 22, -0.3, 80]),
  ...BOW,
]
const FLETCHING: Drawing = [line('ink', 'M0 0V-22', 3), solid('white', 'M0-14L-4-19V-30L0-26L4-30V-19Z')]
const QUIVER: Drawing = placed(
  [
    ...placed(FLETCHING, [-3, -18, 1, -12], [3, -20, 1, 8]),
    solid('leather', 'M-9-24H9L7 28Q0 33-7 28Z'),
    solid('trim', 'M-10-26H10V-19H-10Z'),
  ],
  [-26, -30, 1, -32],
)
const FEATHER: Drawing = [
  solid('white', 'M0 0C-18-4-28-18-30-36C-12-30-2-18 0 0Z'),
  flat('blush', 'M-29-34Q-20-31-15-26L-25-21Z'),
]
const HAWK: Drawing = [
  ...placed(WING, [2, -2, -0.36, -10], [-2, 0, 0.44, 12]),
  solid('wood', 'M-18 14L-6 0Q0-12 10-9Q15-6 12 0Q8 12-6 11L-12 19Z'),
  solid('trim', 'M12-7L19-3L12-1Z'),
  flat('ink', oval(8, -5, 1.4)),
]
const WIDE_HAT: Drawing = [
  ...placed(FEATHER, [-14, -48, 1.1]),
  solid('dark', 'M-22-44Q-24-72 0-68Q22-74 24-46Z'),
  solid('main', 'M-23-53Q0-49 23-55L24-44H-23Z'),
  solid('dark', 'M-46-48Q-20-42 4-47Q30-50 50-38Q22-36 0-37Q-32-30-46-48Z'),
]
const EYEGLASS: Drawing = [flat('magic', oval(18.5, -20, 8), 0.35), line('trim', oval(18.5, -20, 8), 2.2)]
const PELT_HOOD: Drawing = [
  solid('leather', 'M12-58L26-74L30-48Z'),
  solid('leather', 'M-24 0C-46-20-38-62 0-64Q30-64 33-44L40-38L30-33Q0-44-16-32Q-22-16-16-4Z'),
  solid('leather', 'M-26-50L-22-78L-4-60'),
  flat('blush', 'M-21-55L-20-70L-11-60Z', 0.6),
  solid('white', 'M-8-37L-4-30L0-39ZM20-37L23-30L27-35Z'),
  line('ink', 'M2-52L9-49M22-49L26-52', 2.4),
]
const JAW_TRAP: Drawing = [
  solid('metal', 'M-14 0A14 14 0 0 0 14 0L10-7L7 1L3-6L0 2L-3-6L-7 1L-10-7Z'),
  flat('dark', oval(0, 7, 3)),
]
const ANTLER: Drawing = [solid('white', 'M3 0Q-2-14 4-26L-3-20Q-6-16-6-12Q-16-18-14-34L-20-24L-30-30Q-24-8-4 2Z')]

export const archer: Wardrobe = {
  outfit: {
    colors: { main: '#d9a032', dark: '#4a3f38', skin: '#dba172', hair: '#4a2f3c', eye: '#2f8f68', magic: '#ffe98a' },
    pack: QUIVER,
    torso: [
      solid('main', 'M-17-45Q0-52 17-45Q20-28 15-10L23 14L10 12L4 19L-5 12L-23 15L-15-10Q-20-28-17-45Z'),
      solid('leather', 'M-17-36Q-6-30 2-34Q10-30 18-36L15-9H-15Z'),
      line('trim', 'M0-29L7-24L0-19L7-14M7-29L0-24L7-19L0-14', 1.2),
      ...BELT,
    ],
    collar: [solid('white', 'M-16-52H18Q18-43 8-41L4-33L-2-41Q-16-42-16-52Z')],
    backHair: [
      solid('hair', 'M-22-40C-46-46-44-22-48-10Q-50-2-58 2C-36 8-28-10-24-24Z'),
      solid('hair', 'M-24-40Q-32-10-16 0L20-4Q32-10 29-40Z'),
    ],
    hair: [
      solid('hair', 'M-26-18C-40-66 36-72 31-28L28-20L21-37Q12-30 2-29L4-38Q-6-30-13-29L-15-6Q-22-12-26-18Z'),
      solid('skin', 'M-19-24L-38-31Q-32-14-19-13'),
    ],
    hat: [
      ...placed(FEATHER, [-12, -50]),
      solid('main', 'M-30-38Q-28-66-6-69Q18-66 34-44Z'),
      solid('main', 'M-34-34L-30-52Q0-44 44-45Q10-33-34-34Z'),
    ],
    arm: [solid('white', 'M-6-1Q0-9 6-1L6 18Q0 23-6 18Z'), solid('main', 'M-8 7C-11-11 11-11 8 7Z')],
    farItem: BOW,
    atRest: [line('white', 'M-16-50V50', 1.2)],
    inUse: [
      line('white', 'M-16-50L-44 0L-16 50', 1.2),
      line('ink', 'M-44-2H22', 4),
      line('wood', 'M-44-2H22', 1.8),
      solid('metal', 'M20-7L34-2L20 3Z'),
    ],
  },
  jobs: {
    marksman: [
      {
        colors: { main: '#b0482f', dark: '#35384a', hair: '#8a5234', magic: '#ffd070' },
        mask: EYEGLASS,
        hat: WIDE_HAT,
      },
      {
        colors: { main: '#8f2038', wood: '#e9b64d', hair: '#e8e4ec' },
        cape: LONG_CAPE,
        mask: [...EYEGLASS, line('magic', 'M18.5-33V-26M18.5-14V-7M25-20H33', 1.6)],
        farItem: SHINING_BOW,
      },
    ],
    skyshot: [
      {
        colors: { main: '#4a9fe0', dark: '#34466e', hair: '#f4f0ff', eye: '#3b6ea8', magic: '#b0e4ff' },
        hat: [line('trim', 'M-27-38Q2-52 29-42', 3.5), ...placed(WING, [-22, -38, 0.4, 25])],
        pack: [...QUIVER, ...placed(HAWK, [-56, -98])],
      },
      {
        colors: { main: '#4a54c8', wood: '#e9b64d' },
        pack: [...placed(WING, [12, -42, -0.8], [-12, -34, 1.1]), ...placed(HAWK, [-54, -108])],
        farItem: SHINING_BOW,
      },
    ],
    trapper: [
      {
        colors: { main: '#b8792e', leather: '#77706e', hair: '#b8482a', magic: '#b8e070' },
        hat: PELT_HOOD,
        collar: FUR_COLLAR,
        nearItem: placed(JAW_TRAP, [0, 13]),
      },
      {
        colors: { main: '#3f7040', leather: '#c9c6cc' },
        cape: LONG_CAPE,
        hat: [...placed(ANTLER, [14, -60, -0.9]), ...PELT_HOOD, ...placed(ANTLER, [-6, -58])],
        farItem: SHINING_BOW,
      },
    ],
  },
}
