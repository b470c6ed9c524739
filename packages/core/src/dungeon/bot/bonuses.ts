import { cardOf, jobOf, relicOf } from '../content/content'
import type { Hook } from '../content/effects'
import type { CardDefinition } from '../content/schemas'
import type { ReadonlyHero } from '../run'
import { effectsWorth, type Outlook } from './worth'

export type HookWorths = Partial<Record<Hook, number>>

/** What setting off each hook once is worth, with the hero's relics, job and powers. */
export function hookWorths({ relicIds, job, piles }: ReadonlyHero, outlook: Outlook): HookWorths {
  const worths: HookWorths = {}
  for (const { triggers } of [...relicIds.map(relicOf), ...(job ? [jobOf(job)] : []), ...piles.powers.map(cardOf)]) {
    for (const { on, effects } of triggers) worths[on] = (worths[on] ?? 0) + effectsWorth(effects, outlook)
  }
  return worths
}

/** What playing the card sets off, beyond its own effects. */
export function triggeredWorth({ kind, effects, isExhausted }: CardDefinition, worths: HookWorths): number {
  let worth =
    (kind === 'attack'
      ? worths['attack-played']
      : kind === 'skill'
        ? worths['skill-played']
        : kind === 'power'
          ? worths['power-played']
          : 0) ?? 0
  if (isExhausted) worth += worths['card-exhausted'] ?? 0
  for (const effect of effects) {
    if (effect.type === 'discard') worth += (worths['card-discarded'] ?? 0) * effect.amount
    else if (effect.type === 'lose-hp') worth += worths['hp-lost'] ?? 0
    else if (effect.type === 'heal') worth += worths.healed ?? 0
    else if (effect.type === 'apply' && effect.status === 'regeneration')
      worth += (worths.healed ?? 0) * effect.amount * 0.8
    else if (effect.type === 'create' && effect.pile === 'hand')
      worth += ((worths['attack-played'] ?? 0) + (worths['card-exhausted'] ?? 0)) * effect.amount
  }
  return worth
}
