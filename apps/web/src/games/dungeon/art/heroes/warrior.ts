import { flat, glow, line, oval, placed, solid } from '../shapes'
import { BELT, type Drawing, EAR, FUR_COLLAR, LONG_CAPE, type Wardrobe, WING } from './body'

const SWORD: Drawing = [
  solid('metal', 'M-6-10L-7-62L0-76L7-62L6-10Z'),
  flat('white', 'M0-12V-72L5.5-62L5-12Z', 0.7),
  solid('leather', 'M-3-8H3V10H-3Z'),
  solid('trim', 'M-14-15Q0-11 14-15L13-8Q0-5-13-8Z' + oval(0, 12, 4)),
]
const AXE: Drawing = [
  solid('wood', 'M-3-70H3V24H-3Z'),
  solid('metal', 'M3-60Q14-60 20-74Q40-50 20-26Q14-42 3-42ZM-3-60Q-14-60-20-74Q-40-50-20-26Q-14-42-3-42Z'),
  line('white', 'M22-67Q34-50 22-33M-22-67Q-34-50-22-33', 2.5, 0.8),
  solid('trim', 'M-5-63L0-78L5-63V-39H-5Z'),
]
const SPEAR: Drawing = [
  solid('wood', 'M-2.5-70H2.5V52H-2.5Z'),
  solid('main', 'M0-66Q-16-62-20-44Q-12-50-8-46Q-2-54 0-66Z'),
  solid('metal', 'M0-110Q4-90 10-80L3-68H-3L-10-80Q-4-90 0-110Z'),
  flat('white', 'M0-104Q3-88 8-80L0-70Z', 0.7),
  solid('trim', 'M-6-70H6V-63H-6Z'),
]
const KITE_SHIELD: Drawing = [
  solid('trim', 'M-17-24Q2-24 4-30Q8-24 24-24C26 8 18 26 4 36C-10 26-19 8-17-24Z'),
  solid('main', 'M-12-19Q0-19 4-23Q8-19 19-19C20 6 14 21 4 29C-6 21-13 6-12-19Z'),
  flat('white', 'M-4-11H0V-7H2V-11H6V-7H8V-11H12V-2L10 0V14H-2V0L-4-2Z'),
]
const HELM: Drawing = [
  solid('metal', 'M-29-14C-38-70 34-74 31-33L12-36L9-28L5-36L-14-34L-15-10Q-22-6-29-14Z'),
  solid('trim', 'M-30-34Q0-48 31-40L31-33L12-36L9-27L5-36Q-14-35-30-27Z'),
  line('white', 'M8-55Q18-53 23-46', 2.5, 0.8),
]
const HORN: Drawing = [solid('white', 'M2-7C-10-6-14-14-11-28C-28-12-20 8 2 7Z')]
const FRINGE: Drawing = [solid('hair', 'M-26-36L-32-8L-22-12L-16-4L-14-26L-8-34H22L29-24L30-38Z')]
const PLUME: Drawing = [solid('main', 'M2-58C0-84-36-86-52-52Q-42-58-38-55L-44-40Q-26-62-8-56Z')]
const CREST: Drawing = [solid('main', 'M18-54L22-76L8-67L2-84L-8-68L-22-80L-22-62L-42-66L-32-50L-46-44L-28-38Z')]
const WYVERN_WING: Drawing = [
  solid('main', 'M0 0L-26-52Q-58-46-76-14Q-60-22-54-2Q-42-14-32 8Q-18-4 0 10Z'),
  line('trim', 'M0 0L-26-52Q-58-46-76-14M-26-52Q-48-30-54-3M-26-52L-32 6', 2.4),
]

export const warrior: Wardrobe = {
  outfit: {
    cape: [solid('main', 'M10 0L-16-2C-30 12-36 36-48 54L-34 52L-28 62L-16 55L10 58Z')],
    torso: [
      solid('dark', 'M-18-8H18L23 14Q0 21-23 14Z'),
      solid('main', 'M-7-6H15L16 22L5 29L-7 22Z'),
      line('trim', 'M-4 20L5 25L13 20', 2),
      solid('metal', 'M-20-45Q0-53 19-45Q26-28 17-9H-17Q-23-28-20-45Z'),
      line('ink', 'M6-40Q9-28 6-18M-16-22Q6-14 19-22', 1.4, 0.45),
      line('white', 'M12-36Q16-32 15-27', 2.5, 0.8),
      ...BELT,
    ],
    collar: [solid('main', 'M-19-52H20Q22-40 5-35Q-18-38-19-52Z')],
    backHair: [solid('hair', 'M-14-2L-28-6L-26-12L-38-18L-31-26L-42-38L-28-42L0-50Z')],
    hair: [
      solid('main', 'M-28-38Q-44-44-56-32Q-44-34-40-30L-50-18Q-34-22-27-32Z'),
      solid(
        'hair',
        'M-27-20L-33-42L-40-54L-24-54L-24-68L-8-61L2-74L10-61L28-65L25-54L38-48L30-42L30-26L22-38H-12L-18-16L-21-25Z',
      ),
      solid('main', 'M-30-40Q0-50 30-42L29-35Q0-42-28-32Z'),
      solid('hair', 'M-6-50Q-4-38 4-32L7-43L15-34L20-50'),
      ...EAR,
    ],
    arm: [
      solid('dark', 'M-6 0H6V18Q0 24-6 18Z'),
      solid('metal', 'M-11 8C-15-14 15-14 11 8Q0 3-11 8Z'),
      line('trim', 'M-9.5 5Q0 0.5 9.5 5', 2.2),
    ],
    forearm: [solid('metal', 'M-7.5 0Q0-6 7.5 0L5 15H-5Z')],
    hand: [solid('leather', oval(0, 0, 6.5))],
    shin: [
      solid('metal', 'M-7 2H7L6 17Q18 20 18 28H-8Q-9 22-6 17Z'),
      line('ink', 'M-6 18Q0 15 6 18M-7 27H17', 1.8),
      solid('metal', 'M-8 0L1-7L10 0L1 8Z'),
    ],
    nearItem: SWORD,
    farItem: [
      solid('metal', oval(3, 0, 19, 23)),
      solid('wood', oval(4, 0, 14, 18)),
      flat('main', 'M4-17A13 17 0 0 1 17 0H-9A13 17 0 0 0 4 17Z'),
      solid('trim', oval(5, 0, 5, 6)),
    ],
  },
  jobs: {
    fighter: [
      {
        colors: { main: '#a82a2a', metal: '#9aa0ad', hair: '#d0662a' },
        hair: FRINGE,
        hat: [...placed(HORN, [24, -48, -0.8]), ...HELM, ...placed(HORN, [-22, -46])],
        collar: FUR_COLLAR,
        nearItem: AXE,
        farItem: [],
      },
      {
        colors: { metal: '#5d5a70', magic: '#ff6a3a', eye: '#d8402a' },
        cape: LONG_CAPE,
        hat: [...placed(HORN, [24, -48, -1.2]), ...HELM, ...placed(HORN, [-22, -46, 1.45])],
        nearItem: [glow('magic', oval(0, -58, 50)), ...placed(AXE, [0, 0, 1.15])],
      },
    ],
    page: [
      {
        colors: { main: '#3568c4', hair: '#e0b458', magic: '#9cc8ff' },
        hair: FRINGE,
        hat: [...PLUME, ...HELM],
        farItem: KITE_SHIELD,
      },
      {
        colors: { metal: '#e8ecf4', main: '#2848a8' },
        cape: LONG_CAPE,
        hat: [...PLUME, ...HELM, ...placed(WING, [-20, -34, 0.5, 22])],
        farItem: [glow('magic', oval(4, 2, 48)), ...placed(KITE_SHIELD, [2, 2, 1.25])],
      },
    ],
    spearman: [
      {
        colors: { main: '#1f9488', metal: '#d2b484', hair: '#2f2b40', magic: '#6ff0d0' },
        hair: FRINGE,
        hat: [...CREST, ...HELM],
        nearItem: SPEAR,
      },
      {
        colors: { metal: '#6f86a8', main: '#157a72' },
        pack: placed(WYVERN_WING, [10, -44, -0.8], [-10, -40]),
        hat: [...CREST, ...HELM, ...placed(HORN, [-20, -42, 0.9, -35])],
        nearItem: [glow('magic', oval(0, -86, 30)), ...SPEAR],
      },
    ],
  },
}
