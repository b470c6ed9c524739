import type { Character } from '../art/heroes/figures'
import { flat, line, oval, solid } from '../art/shapes'
import icons from '../icons.json'

const ADVENTURER: Character = {
  classId: 'warrior',
  outfit: {
    colors: { main: '#5c7a4a', hair: '#b8b4c0', skin: '#dba172', metal: '#9a8f80' },
    mask: [solid('hair', 'M-18-14Q-4-4 9-12Q20-8 27-14Q26 8 8 14Q-14 8-18-14Z'), flat('ink', oval(19, -20, 7))],
    farItem: [],
  },
}
const LIBRARIAN: Character = {
  classId: 'mage',
  outfit: {
    colors: { main: '#7a5aa8', hair: '#3a3452', eye: '#2f8f68' },
    mask: [line('trim', `${oval(-2, -20, 8.5)}${oval(19, -20, 7)}M7-21H12`, 1.6)],
    hat: [solid('hair', oval(-8, -62, 12, 10))],
    nearItem: [],
    farItem: [
      solid('leather', 'M-12-26H14V6H-12Z'),
      solid('white', 'M14-24H18V4H14Z'),
      flat('trim', 'M1-19L7-10L1-1L-5-10Z'),
    ],
  },
}
const MERCHANT: Character = {
  classId: 'rogue',
  outfit: {
    colors: { main: '#2f6f8f', skin: '#b8c4dc', eye: '#6cc0ff', magic: '#6cc0ff' },
    pack: [solid('wood', 'M-14-52Q-56-62-52-20Q-50 4-14-2Z'), line('leather', 'M-50-34H-16', 3)],
    nearItem: [],
    farItem: [solid('trim', 'M-7 8L0 2L7 8V26H-7Z'), flat('magic', 'M-4 10H4V23H-4Z')],
  },
}
export const GUIDE: Character = {
  classId: 'archer',
  outfit: {
    colors: { main: '#c86a7a', hair: '#d0662a', skin: '#f8cfa8', trim: '#e8cf8a' },
    hat: [
      solid('trim', 'M-46-36Q0-60 48-42Q4-32-46-36Z'),
      solid('trim', 'M-22-45Q-22-70 0-69Q22-70 24-47Q0-41-22-45Z'),
    ],
    pack: [],
    atRest: [],
    farItem: [solid('white', 'M-8-20H14V10H-8Z'), line('leather', 'M-3-13H9M-3-7H9M-3-1H5')],
  },
}

export const VILLAGERS = [
  { id: 'adventurer', x: 165, character: ADVENTURER, house: icons.gate },
  { id: 'librarian', x: 50, character: LIBRARIAN, house: icons.tower },
  { id: 'merchant', x: 235, character: MERCHANT, house: icons.pavilion },
  { id: 'guide', x: 105, character: GUIDE, house: icons.cabin },
] as const

export type Villager = (typeof VILLAGERS)[number]
