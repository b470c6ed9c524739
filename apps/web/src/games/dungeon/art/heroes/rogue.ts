import { flat, glow, line, oval, placed, solid } from '../shapes'
import { BELT, type Drawing, EAR, LONG_CAPE, type Wardrobe } from './body'

const DAGGER: Drawing = [
  solid('metal', 'M-4-9Q-7-28 3-44Q8-26 5-9Z'),
  flat('white', 'M1-10L3-39Q6.5-26 4-10Z', 0.75),
  solid('trim', 'M-9-11H9L6-6H-6ZM-2.5 5H2.5L0 13Z'),
]
const SABRE: Drawing = [
  solid('metal', 'M-3-9Q0-42-14-68Q14-50 5-9Z'),
  line('white', 'M3-14Q7-44-7-60', 2, 0.8),
  solid('trim', 'M-9-11H10L7-6H-6Z'),
  solid('main', 'M0 5Q-9 14-4 26L0 19L5 23Q1 14 0 5Z'),
]
const FLASK: Drawing = [
  glow('magic', oval(0, -14, 26), 0.8),
  solid('metal', 'M-4-33H4V-25A12 12 0 1 1-4-25Z'),
  flat('magic', 'M-10-16Q-4-19 0-16T10-16A10.3 10.3 0 1 1-10-16Z'),
  solid('wood', 'M-5-38H5V-32H-5Z'),
  flat('magic', oval(5, -45, 2.5) + oval(-2, -52, 1.8)),
]
const CARD: Drawing = [solid('white', 'M-8-30H8V-6H-8Z'), flat('main', 'M0-25L5-18L0-11L-5-18Z')]
const FRINGE: Drawing = [solid('hair', 'M-22-14L-25-44Q0-60 29-42L29-22L21-35L13-28L8-37L-2-27L-6-35L-15-26Z')]
const BARE_HEAD: Drawing = [
  solid('hair', 'M-25-14C-42-66 38-76 31-26L22-38L14-28L8-40L-4-28L-7-37L-17-20Z'),
  line('white', 'M-12-50Q0-56 12-52', 2.5, 0.35),
  ...EAR,
]

export const rogue: Wardrobe = {
  outfit: {
    colors: { main: '#2f8f68', dark: '#2c2c44', hair: '#e4e0f0', eye: '#d08a1e', leather: '#6b4630', magic: '#7fe8b0' },
    cape: [
      solid('trim', 'M-8-4C-30-12-40 6-66-4L-58 6L-68 12C-42 20-30 2-8 6Z'),
      solid('main', 'M10 0L-16-2C-26 16-30 40-42 62L-28 56L-24 68L-12 57L-4 64L10 50Z'),
    ],
    torso: [
      solid('main', 'M-16-8H16L22 16L8 10L3-2L-4 12L-23 19Z'),
      solid('dark', 'M-18-45Q0-52 17-45Q21-28 15-9H-15Q-20-28-18-45Z'),
      solid('leather', 'M-18-40L-11-44L17-16L13-10Z'),
      ...placed([solid('metal', 'M-2-6H2V2L0 7L-2 2Z')], [0, -27, 1, 40], [7, -20, 1, 40]),
      ...BELT,
      solid('leather', 'M-20-5H-8V6Q-14 10-20 6Z'),
    ],
    collar: [solid('main', 'M-22-52H21L24-40L6-31L-24-39Z'), solid('trim', oval(6, -37, 3.5))],
    backHair: [solid('main', 'M22 0C44-16 38-62 4-66Q-22-68-48-54Q-36-48-36-36C-38-14-26 2 0 4Z')],
    mask: [solid('dark', 'M-22-16Q-4-9 10-14Q20-11 28-14Q24 2 6 4Q-14 2-22-16Z')],
    hair: FRINGE,
    hat: [
      solid(
        'main',
        'M-8 3C-30-4-38-18-36-36Q-36-48-48-54Q-22-68 4-66C26-64 36-46 35-28Q26-44 14-42Q-16-50-20-26Q-20-8-8 3Z',
      ),
      line('trim', 'M32-34Q24-46 14-45Q-19-53-23-26Q-23-12-16-3', 1.8),
    ],
    arm: [solid('dark', 'M-6-1Q0-9 6-1L5 18Q0 23-5 18Z'), solid('leather', 'M-8 5C-10-11 10-11 8 5Z')],
    nearItem: DAGGER,
    farItem: DAGGER,
  },
  jobs: {
    blades: [
      {
        colors: { main: '#b82e4a', hair: '#3a3452', magic: '#ff8fa8' },
        backHair: [
          solid('hair', 'M-14-56C-30-84-62-62-54-34Q-52-20-62-10C-34-12-38-44-24-46Z'),
          solid('main', oval(-21, -54, 6)),
        ],
        hair: BARE_HEAD,
        hat: [],
        nearItem: SABRE,
        farItem: SABRE,
      },
      {
        colors: { hair: '#f0ecf8', dark: '#46203a' },
        cape: LONG_CAPE,
        pack: placed(DAGGER, [-50, -62, 0.8, -60], [-34, -98, 0.8, -30], [32, -100, 0.8, 25], [46, -76, 0.8, 55]),
        hat: [line('trim', 'M-27-38Q2-52 29-42', 3.5), solid('main', 'M8-53L13-46L8-39L3-46Z')],
      },
    ],
    poison: [
      { colors: { main: '#67409c', trim: '#a6e04a', magic: '#a6f03a', eye: '#58a820' }, farItem: FLASK },
      {
        colors: { main: '#3f2c5c' },
        backHair: [solid('main', 'M24 0L30-42H-28Q-38-14-26 2Z')],
        cape: LONG_CAPE,
        mask: [
          line('trim', oval(-2, -21, 9) + oval(19, -21, 7.5), 2.5),
          solid('white', 'M-10-10Q2-8 9-17C30-18 46-8 54 10C36 0 20 4 6 3Q-6 0-10-10Z'),
          line('ink', 'M8-5Q32-8 50 6', 1.2, 0.6),
        ],
        hat: [
          solid('dark', 'M-46-36Q0-58 48-42Q4-28-46-36Z'),
          solid('dark', 'M-23-43L-22-72Q0-79 21-74L24-45Q0-38-23-43Z'),
          solid('trim', 'M-23-51Q0-46 23-53L24-45Q0-38-23-43Z'),
        ],
      },
    ],
    trickster: [
      {
        colors: { main: '#c8409a', dark: '#33306e', hair: '#ffb060', magic: '#e0a0ff' },
        backHair: [],
        mask: [flat('main', 'M-3-13L0-9L-3-4L-6-9Z')],
        hair: BARE_HEAD,
        hat: [
          solid('dark', 'M-4-44C0-80 44-84 50-50Q36-62 29-40Z'),
          solid('main', 'M-29-34Q-36-56-54-40C-52-84 0-80 6-44Z'),
          solid('trim', 'M-30-39Q0-53 30-44L30-37Q0-45-28-31Z' + oval(-54, -37, 5) + oval(50, -47, 5)),
        ],
        farItem: placed(CARD, [0, 2, 1, -28], [0, 0], [0, 2, 1, 28]),
      },
      {
        colors: { main: '#8a3ad0' },
        cape: LONG_CAPE,
        pack: placed(CARD, [-56, -44, 0.9, -50], [-46, -78, 0.9, -25], [44, -80, 0.9, 25]),
        hat: [
          solid('white', 'M-40-40Q0-56 42-46Q4-30-40-40Z'),
          solid('white', 'M-21-44L-26-82Q-2-90 22-85L22-47Q0-39-21-44Z'),
          solid('main', 'M-22-55Q0-50 22-58V-47Q0-39-21-44Z'),
          ...placed(CARD, [-14, -46, 0.8, -18]),
        ],
      },
    ],
  },
}
