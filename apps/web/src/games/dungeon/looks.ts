import type { CardDefinition, ClassId, RoomKind } from '@playuniare/core/dungeon'
import type { SceneName } from './art/scenes/scenes'

export const CLASS_COLORS: Record<ClassId, string> = {
  warrior: 'var(--color-warrior)',
  rogue: 'var(--color-rogue)',
  mage: 'var(--color-mage)',
  archer: 'var(--color-archer)',
}
const NEUTRAL_COLOR = 'var(--color-ink-muted)'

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

const ACT_SCENES: SceneName[] = ['cavern', 'water', 'forge', 'orchard', 'crypt']

export const sceneOfAct = (act: number): SceneName => ACT_SCENES[act - 1] ?? 'cavern'
export const creatureColorOf = (act: number): string => `var(--color-act-${act}-creature)`

export function colorOfCard({ classId }: CardDefinition): string {
  return classId ? CLASS_COLORS[classId] : NEUTRAL_COLOR
}
