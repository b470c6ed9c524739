import icons from '../icons.json'

export const VILLAGERS = [
  { id: 'adventurer', x: 165, tint: 'var(--color-warning)', house: icons.gate },
  { id: 'librarian', x: 50, tint: 'var(--color-mystery)', house: icons.tower },
  { id: 'merchant', x: 235, tint: 'var(--color-shop)', house: icons.pavilion },
  { id: 'guide', x: 105, tint: 'var(--color-accent-strong)', house: icons.cabin },
] as const

export type Villager = (typeof VILLAGERS)[number]
