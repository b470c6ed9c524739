import { type CardColor, type CardKind, TOP_CHARTED_COST, type Trigger } from '@playuniare/core/decks'
import type { ShelvedCard } from './store'

/** An empty one lets every card through. Several values of one are alternatives. */
export interface Filters {
  title: string
  set: string
  /** By its English name. */
  trait: string
  colors: CardColor[]
  kinds: CardKind[]
  costs: number[]
  triggers: (Trigger | 'none')[]
}

export const NO_FILTERS: Filters = { title: '', set: '', trait: '', colors: [], kinds: [], costs: [], triggers: [] }

export function costOf({ energyCost }: ShelvedCard): number | undefined {
  return energyCost === undefined ? undefined : Math.min(energyCost, TOP_CHARTED_COST)
}

/** Of a card that the catalog lacks, nobody knows whether it has a trigger. */
export function triggerOf({ trigger, name }: ShelvedCard): Trigger | 'none' | undefined {
  return trigger ?? (name && 'none')
}

function allows<Value>(wanted: Value[], value: Value | undefined): boolean {
  return wanted.length === 0 || (value !== undefined && wanted.includes(value))
}

export function passes(card: ShelvedCard, { title, set, trait, colors, kinds, costs, triggers }: Filters): boolean {
  return (
    (!title || card.title === title) &&
    (!set || card.set === set) &&
    (!trait || (card.traits ?? []).some(({ en }) => en === trait)) &&
    allows(colors, card.color) &&
    allows(kinds, card.kind) &&
    allows(costs, costOf(card)) &&
    allows(triggers, triggerOf(card))
  )
}

export function countFilters(filters: Filters): number {
  return Object.values(filters).filter(({ length }) => length > 0).length
}
