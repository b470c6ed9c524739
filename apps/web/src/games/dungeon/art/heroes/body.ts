import { flat, glow, line, oval, type Palette, placed, type Shape, solid } from '../shapes'

// What all figures share. They face right. Each part is drawn around the joint that it turns on: the head stands on the
// neck, the torso on the hips, limbs hang down, and what a hand holds points up.

export const PAINTS = {
  skin: '#f8cfa8',
  hair: '#7a3f26',
  eye: '#3b6ea8',
  main: '#c8452f',
  dark: '#3d3550',
  trim: '#e9b64d',
  metal: '#b9c6d8',
  leather: '#85532f',
  wood: '#a06c3b',
  magic: '#ffb347',
  white: '#f7f3ea',
  blush: '#e8706a',
  ink: '#1b1424',
}
export type Paint = keyof typeof PAINTS
export type Drawing = Shape<Paint>[]

export type Part =
  | 'aura'
  | 'cape'
  | 'pack'
  | 'backHair'
  | 'thigh'
  | 'shin'
  | 'torso'
  | 'collar'
  | 'head'
  | 'face'
  | 'mask'
  | 'hair'
  | 'hat'
  | 'arm'
  | 'forearm'
  | 'hand'
  | 'nearItem'
  | 'farItem'

export interface Outfit extends Partial<Record<Part, Drawing>> {
  colors?: Partial<Palette<Paint>>
  /** Joins the far hand's item, in place of `atRest`, while the figure strikes. */
  inUse?: Drawing
  atRest?: Drawing
}

/** A class's own outfit, and what each job and then its third job changes of it. */
export interface Wardrobe {
  outfit: Outfit
  jobs: Record<string, [job: Outfit, thirdJob: Outfit]>
}

const OPEN_EYES: Drawing = placed<Paint>(
  [
    flat('white', 'M-6-4Q0-7 6-4Q7 4 4 6H-3Q-7 3-6-4Z'),
    flat('eye', oval(1.6, 0.4, 4, 5.6)),
    flat('ink', oval(2, -0.4, 2.2, 3.4)),
    flat('white', oval(0.2, -2.2, 1.5)),
    line('ink', 'M-7-3.5Q0-7.5 6.5-4.5', 2.2),
  ],
  [-2, -20],
  [18.5, -20, 0.86],
)

export const FACES = {
  calm: [...OPEN_EYES, line('ink', 'M-8-31L3-29.5M14-29.5L23-31', 1.8), line('ink', 'M5-7.5Q9-5.5 13-8')],
  fierce: [
    ...OPEN_EYES,
    line('ink', 'M-9-31L5-25.5M13-25.5L24-30', 2.6),
    flat('ink', 'M3-10H15Q14-2 9-2T3-10Z'),
    flat('blush', oval(9, -4.2, 3, 1.7)),
  ],
  hurt: [line('ink', 'M-8-25L3-20L-8-16M23-25L14-20L23-16', 2.4), solid('white', 'M2-10Q9-12 16-10L15-4Q9-6 3-4Z')],
  out: [line('ink', 'M-8-19Q-2-14 4-19M13-19Q18-14 23-19', 2.2), flat('ink', oval(9, -6, 2.4, 2))],
} satisfies Record<string, Drawing>

export const BODY: Outfit = {
  head: [
    solid('skin', 'M-25-30C-25-60 28-60 28-30C29-12 21 1 6 1C-12 1-25-9-25-30Z'),
    flat('blush', oval(-8, -10.5, 4.5, 2.4) + oval(22, -11, 2.8, 2.2), 0.4),
    line('leather', 'M11-15L12-13', 1.2, 0.7),
  ],
  thigh: [solid('dark', 'M-9-4H9L8 25Q0 32-7 25Z')],
  shin: [
    solid('leather', 'M-7 2H7L6 17Q17 20 17 28H-8Q-9 22-6 17Z'),
    solid('leather', 'M-9-1H9L8 7H-8Z'),
    line('ink', 'M-7 27H16', 3),
  ],
  arm: [solid('main', 'M-7-1Q0-10 7-1L6 18Q0 24-6 18Z')],
  forearm: [solid('skin', 'M-5 0Q0-5 5 0L4 16H-4Z'), solid('leather', 'M-6.5 4H6.5L5 15H-5Z')],
  hand: [solid('skin', oval(0, 0, 6))],
}

export const BELT: Drawing = [solid('leather', 'M-18-11Q0-7 18-11V-3Q0 1-18-3Z'), solid('trim', 'M0-11H10V0H0Z')]
export const EAR: Drawing = [solid('skin', 'M-19-23Q-28-28-27-19Q-26-12-19-13')]

export const LONG_CAPE: Drawing = [
  solid('main', 'M12 0L-16-2C-34 20-40 56-62 84Q-46 82-40 92Q-26 84-14 93Q0 85 16 88Z'),
  line('trim', 'M-57 81Q-45 79-39 87Q-26 80-14 88Q0 81 14 84', 2.5),
  line('ink', 'M-20 24Q-28 56-38 78M-10 40L-14 80', 1.4, 0.35),
]

export const FUR_COLLAR: Drawing = [
  solid('white', 'M-27-44L-20-55H20L27-45L21-43L22-35L13-38L9-30L2-36L-5-30L-10-37L-20-33L-20-41Z'),
]

export const SPARK: Drawing = [
  glow('magic', oval(0, 0, 10), 0.8),
  flat('white', 'M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6Z'),
]

/** Every third job has it. */
export const RADIANCE: Drawing = [
  glow('magic', oval(0, -36, 88, 96), 0.6),
  ...placed(SPARK, [-62, -8, 0.9], [60, 22, 0.7], [-48, -100, 0.7], [56, -104]),
]

/** It spreads up and to the left. */
export const WING: Drawing = [
  solid('white', 'M0 0C-8-26-34-42-66-46Q-64-32-50-26L-64-25Q-58-12-42-11L-53-6Q-44 4-30 1L-35 9Q-16 16 0 0Z'),
  line('metal', 'M-50-26Q-32-22-18-10M-42-11Q-28-10-16-4M-30 1L-14 1'),
]
