import {
  type Boon,
  type Count,
  type Effect,
  type Hook,
  isAboutTarget,
  type Passive,
  type Trigger,
} from '../content/effects'
import type { EnemyDefinition } from '../content/schemas'
import type { Hardship } from '../scaling'

export type Keyword =
  | 'exhaust'
  | 'retain'
  | 'play-on-discard'
  | 'unplayable'
  | 'opener'
  | 'fading'
  | 'loft'
  | 'foresee'
  | 'x'
  | 'piercing'
  | 'block'
  | 'power'

export type Occasion = Hook | 'held' | 'pickup' | 'rest' | 'landing' | 'run-start'

/** Whose effect it is, and whether its target was just spoken of: whoever set off a trigger, or a friend named before. */
export interface Voice {
  isEnemy: boolean
  isReply: boolean
}

/** Whether its condition picks out some of all the enemies, and so is worded with them. */
export function isFilter(effect: Effect): boolean {
  return effect.target === 'all' && isAboutTarget(effect.when)
}

/** One language's way of saying what content does. Every function returns whole sentences. */
export interface Wording {
  effect(effect: Effect, voice: Voice): string
  boon(boon: Boon): string
  passive(passive: Passive, isEnemy: boolean): string
  /** Joins an occasion and the sentences that follow from it. */
  occasion(when: Occasion, sentences: string[], how: Pick<Trigger, 'every' | 'isOnce'> & { isEnemy: boolean }): string
  cheaper(count: Count): string
  hardship(kind: Hardship, amount: number): string
  enemiesStartWith(tier: EnemyDefinition['tier'], statuses: { name: string; amount: number }[]): string
  keywords: Record<Keyword, { name: string; text: string }>
  price(gold: number): string
  nothing: string
}
