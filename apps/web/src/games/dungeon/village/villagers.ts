import icons from '../icons.json'

export const VILLAGERS = [
  { id: 'adventurer', x: 165, tint: '#ffb277', house: icons.gate },
  { id: 'librarian', x: 50, tint: '#c9b0ff', house: icons.tower },
  { id: 'merchant', x: 235, tint: '#8fe0c0', house: icons.pavilion },
  { id: 'guide', x: 105, tint: '#ffd983', house: icons.cabin },
] as const

export type Villager = (typeof VILLAGERS)[number]
