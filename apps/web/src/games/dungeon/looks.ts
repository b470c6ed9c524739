import type { CardDefinition, ClassId, RoomKind } from '@playuniare/core/dungeon'

export const CLASS_COLORS: Record<ClassId, string> = { warrior: '#f0946a', rogue: '#6fd6a0', mage: '#8fb0ff' }
export const NEUTRAL_COLOR = '#b3bfd1'

export const RARITY_COLORS: Record<CardDefinition['rarity'], string> = {
  basic: '#6b7689',
  special: '#6b7689',
  common: '#b9c2d0',
  uncommon: '#5cc8f0',
  rare: '#ffd36b',
}

export const ROOM_COLORS: Record<RoomKind, string> = {
  combat: '#dfe6f2',
  elite: '#ff9d8a',
  boss: '#ff8585',
  shop: '#8fe0c0',
  rest: '#ffb277',
  treasure: '#ffd983',
  event: '#c9b0ff',
}

const CELLARS = { sky: '#0d1712', glow: '#3f6b45', ground: '#17231a', creature: '#c4dd8f' }
const ACT_LOOKS = [
  CELLARS,
  { sky: '#08151f', glow: '#1f6a85', ground: '#0e2230', creature: '#8fe0e0' },
  { sky: '#1a0e0a', glow: '#8f451c', ground: '#261510', creature: '#ffc08a' },
  { sky: '#131129', glow: '#5f5aa8', ground: '#1c1a38', creature: '#e0d0ff' },
  { sky: '#0a070f', glow: '#57234a', ground: '#170e1b', creature: '#f0a8c0' },
]

export const lookOfAct = (act: number): typeof CELLARS => ACT_LOOKS[act - 1] ?? CELLARS
