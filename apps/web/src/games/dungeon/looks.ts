import type { CardDefinition, ClassId, RoomKind } from '@playuniare/core/dungeon'

export const CLASS_COLORS: Record<ClassId, string> = {
  warrior: 'var(--color-warrior)',
  rogue: 'var(--color-rogue)',
  mage: 'var(--color-mage)',
}
export const NEUTRAL_COLOR = 'var(--color-ink-muted)'

export const RARITY_COLORS: Record<CardDefinition['rarity'], string> = {
  basic: 'var(--color-basic)',
  special: 'var(--color-basic)',
  common: 'var(--color-common)',
  uncommon: 'var(--color-uncommon)',
  rare: 'var(--color-rare)',
}

export const ROOM_COLORS: Record<RoomKind, string> = {
  combat: 'var(--color-steel)',
  elite: 'var(--color-elite)',
  boss: 'var(--color-danger)',
  shop: 'var(--color-shop)',
  rest: 'var(--color-warning)',
  treasure: 'var(--color-accent-strong)',
  event: 'var(--color-mystery)',
}

const CELLARS = {
  sky: 'var(--color-act-1-sky)',
  glow: 'var(--color-act-1-glow)',
  ground: 'var(--color-act-1-ground)',
  creature: 'var(--color-act-1-creature)',
}
const ACT_LOOKS = [
  CELLARS,
  {
    sky: 'var(--color-act-2-sky)',
    glow: 'var(--color-act-2-glow)',
    ground: 'var(--color-act-2-ground)',
    creature: 'var(--color-act-2-creature)',
  },
  {
    sky: 'var(--color-act-3-sky)',
    glow: 'var(--color-act-3-glow)',
    ground: 'var(--color-act-3-ground)',
    creature: 'var(--color-act-3-creature)',
  },
  {
    sky: 'var(--color-act-4-sky)',
    glow: 'var(--color-act-4-glow)',
    ground: 'var(--color-act-4-ground)',
    creature: 'var(--color-act-4-creature)',
  },
  {
    sky: 'var(--color-act-5-sky)',
    glow: 'var(--color-act-5-glow)',
    ground: 'var(--color-act-5-ground)',
    creature: 'var(--color-act-5-creature)',
  },
]

export const lookOfAct = (act: number): typeof CELLARS => ACT_LOOKS[act - 1] ?? CELLARS
