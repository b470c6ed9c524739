import { isAboutTarget } from '../combat/amounts'
import type { Boon, Effect, Hook } from '../content/effects'

export type Keyword = 'exhaust' | 'retain' | 'play-on-discard' | 'unplayable' | 'piercing' | 'block' | 'power'

/** Whether its condition picks out some of all the enemies, and so is worded with them. */
export function isFilter(effect: Effect): boolean {
  return 'target' in effect && effect.target === 'all' && isAboutTarget(effect.when)
}

/** One language's way of saying what content does. Every function returns whole sentences. */
export interface Wording {
  /** `isEnemy`: the effect is an enemy's move, told to the player. */
  effect(effect: Effect, isEnemy: boolean): string
  boon(boon: Boon): string
  /** Joins an occasion and the sentences that follow from it. */
  occasion(when: Hook | 'held' | 'pickup' | 'rest', sentences: string[]): string
  keywords: Record<Keyword, { name: string; text: string }>
  price(gold: number): string
  nothing: string
  hardships: Record<'enemyHp' | 'enemyDamage' | 'eliteHp' | 'bossHp' | 'heroHp' | 'gold', string>
}
