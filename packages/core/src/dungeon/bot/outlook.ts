import type { GrowingEffect } from '../combat/amounts'
import { allEffectsOf } from '../combat/targets'
import { cardOf, jobOf, relicOf } from '../content/content'
import {
  type Count,
  type Effect,
  type Hook,
  isFriendly,
  type Passive,
  type StatusId,
  type Trigger,
} from '../content/effects'
import type { CardDefinition } from '../content/schemas'
import type { ReadonlyHero } from '../run'

/** How often a thing happens in a turn with this deck: a hook, a hit of some sort, or a status being given. */
export type Habit = Hook | StatusId | 'hits' | 'free-hits' | 'landing-hits' | 'blocks' | `${StatusId}-amount`
export type Habits = Partial<Record<Habit, number>>

/** A guess at the fight to come, by which lasting effects are valued. All worth is counted in the hero's HP. */
export interface Outlook {
  /** Turns after this one. */
  turns: number
  enemyCount: number
  partySize: number
  /** One enemy's damage in a turn. */
  threat: number
  /** What a point of damage dealt is worth. */
  damage: number
  /** What one more card played is worth. */
  card: number
  habits: Habits
  count(count: Count): number
}

export interface Rules {
  triggers: readonly Trigger[]
  passives: readonly Passive[]
}

const CARDS_A_TURN = 3.8
const CARDS_DRAWN_A_TURN = 5.5
const USUAL_COUNT = 2.3
const WHATEVER_THE_DECK: Habits = {
  'turn-start': 1,
  'hand-drawn': 1,
  'turn-end': 1,
  'hp-lost': 0.5,
  attacked: 1.3,
  'block-broken': 0.35,
  bloodied: 0.06,
  'enemy-died': 0.2,
  'potion-used': 0.1,
}

/** What the hero brings to every fight: relics and a job. */
export function rulesOf({ relicIds, job }: ReadonlyHero): Rules[] {
  return [...relicIds.map(relicOf), ...(job ? [jobOf(job)] : [])]
}

type Note = (habit: Habit, times: number) => void

const usualAmount = ({ amount, per }: GrowingEffect): number =>
  amount + (per ? (per.amount * USUAL_COUNT) / per.every : 0)

function noteEffect(note: Note, effect: Effect, times: number): void {
  switch (effect.type) {
    case 'attack':
      return note('hits', times * (effect.times ? USUAL_COUNT : effect.hits))
    case 'block':
      note('blocks', times)
      return note('block-gained', times)
    case 'discard':
      return note('card-discarded', times * effect.amount)
    case 'foresee':
      note('card-discarded', times * effect.amount * 0.3)
      return note('foreseen', times)
    case 'pick':
      return note('card-exhausted', effect.action === 'exhaust' ? times : 0)
    case 'lose-hp':
      return note('hp-lost', times)
    case 'heal':
      return note('healed', times)
    case 'apply':
      note(effect.status, times)
      note(`${effect.status}-amount`, times * usualAmount(effect))
      if (effect.status === 'regeneration') note('healed', times * effect.amount * 0.8)
      if (effect.status === 'snare') note('snare-sprung', times * 0.6)
      return note('debuff-applied', isFriendly(effect.target) ? 0 : times)
    case 'create': {
      if (effect.pile !== 'hand' && effect.pile !== 'aloft') return
      const made = times * usualAmount(effect)
      return noteCard(note, cardOf({ cardId: effect.cardId, isUpgraded: false }), made, effect.pile === 'hand')
    }
  }
}

/** Tells `note` all that the card sets off, if it is played so many times. */
export function noteCard(note: Note, card: CardDefinition, times: number, isPlayed = true): void {
  const { kind, cost, landing, isExhausted } = card
  if (kind === 'status' || kind === 'curse') return
  if (isPlayed) for (const hook of [`${kind}-played`, 'card-played'] as const) note(hook, times)
  if (isExhausted) note('card-exhausted', times)
  if (landing.length > 0) note('card-landed', times)
  for (const effect of allEffectsOf(card)) {
    noteEffect(note, effect, times)
    if (effect.type !== 'attack') continue
    if (landing.includes(effect)) note('landing-hits', times * effect.hits)
    else if (cost === 0) note('free-hits', times * effect.hits)
  }
}

function countHabits(hero: ReadonlyHero): Habits {
  const habits: Habits = { ...WHATEVER_THE_DECK, shuffled: CARDS_DRAWN_A_TURN / hero.deck.length }
  const note: Note = (habit, times) => void (habits[habit] = (habits[habit] ?? 0) + times)
  for (const card of hero.deck) noteCard(note, cardOf(card), CARDS_A_TURN / hero.deck.length)
  const ofCards = { ...habits }
  for (const { triggers } of rulesOf(hero))
    for (const { on, every, effects } of triggers)
      for (const effect of effects) noteEffect(note, effect, (ofCards[on] ?? 0) / every)
  return habits
}

const known = new WeakMap<ReadonlyHero, { holdings: string; habits: Habits }>()

/** They are asked for at every move, and change only with the deck, the relics and the job. */
export function habitsOf(hero: ReadonlyHero): Habits {
  const { deck, relicIds, job } = hero
  const holdings = [deck.length, deck.at(-1)?.instanceId, relicIds.length, job?.isAdvanced].join()
  const earlier = known.get(hero)
  const habits = earlier?.holdings === holdings ? earlier.habits : countHabits(hero)
  known.set(hero, { holdings, habits })
  return habits
}
