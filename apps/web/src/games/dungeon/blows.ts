import {
  allEffectsOf,
  type CardDefinition,
  type ClassId,
  content,
  type ReadonlyRun,
  type RunEvent,
} from '@playuniare/core/dungeon'
import type { Blow } from './art/bursts'

export const CLASS_BLOWS: Record<ClassId, Blow> = { warrior: 'slash', rogue: 'slash', mage: 'spell', archer: 'arrow' }
/** By the id of a status, a kind of harm or a job. */
const ELEMENTS: Partial<Record<string, Blow>> = {
  burn: 'fire',
  fire: 'fire',
  chill: 'frost',
  frost: 'frost',
  poison: 'poison',
}

function elementOf(card: CardDefinition): Blow | undefined {
  const applied = allEffectsOf(card).flatMap((effect) => (effect.type === 'apply' ? effect.status : []))
  return [...applied, card.jobId ?? ''].map((id) => ELEMENTS[id]).find(Boolean)
}

/** What an event looks and sounds like on the unit that it befalls, if it is a blow. */
export function blowOf(event: RunEvent, { heroes }: ReadonlyRun): Blow | undefined {
  if (event.type === 'status-changed') return event.change > 0 ? ELEMENTS[event.status] : undefined
  if (event.type !== 'unit-harmed' || event.isEvaded) return undefined
  const hero = heroes[event.source ?? -1]
  if (!hero || (event.kind !== 'attack' && event.kind !== 'damage')) return ELEMENTS[event.kind] ?? 'claw'
  const card = content.cards.get(event.cardId ?? '')
  return card ? (elementOf(card) ?? CLASS_BLOWS[card.classId ?? hero.classId]) : 'spell'
}
