import type { Seat } from '../../protocol/room'
import { cardBlock, hitDamage } from '../combat/amounts'
import { aimAt } from '../combat/checks'
import type { Intent } from '../combat/previews'
import {
  type CardName,
  cardOf,
  choiceOf,
  content,
  type JobName,
  jobOf,
  potionOf,
  relicOf,
  statusOf,
} from '../content/content'
import type { Boon, Effect, Trigger } from '../content/effects'
import type { CardDefinition, Language } from '../content/schemas'
import type { ReadonlyRun, UnitId } from '../run'
import { english } from './english'
import { korean } from './korean'
import type { Keyword, Wording } from './wording'

const wordings: Record<Language, Wording> = { en: english, ko: korean }
const HARDSHIPS = ['enemyHp', 'enemyDamage', 'eliteHp', 'bossHp', 'heroHp', 'gold'] as const

function effectsText(effects: readonly Effect[], language: Language, isEnemy = false): string[] {
  return effects.map((effect) => wordings[language].effect(effect, isEnemy))
}

function boonsText(boons: readonly Boon[], language: Language): string[] {
  return boons.map(wordings[language].boon)
}

function occasionText(when: Parameters<Wording['occasion']>[0], sentences: string[], language: Language): string[] {
  return sentences.length > 0 ? [wordings[language].occasion(when, sentences)] : []
}

function triggersText(triggers: readonly Trigger[], language: Language): string[] {
  return triggers.flatMap(({ on, effects }) => occasionText(on, effectsText(effects, language), language))
}

function flagsOf({ cost, isPlayedOnDiscard, isRetained, isExhausted }: CardDefinition): Keyword[] {
  const flags: [Keyword, boolean][] = [
    ['unplayable', cost === null],
    ['play-on-discard', isPlayedOnDiscard],
    ['retain', isRetained],
    ['exhaust', isExhausted],
  ]
  return flags.filter(([, isSet]) => isSet).map(([keyword]) => keyword)
}

export interface Holder {
  view: ReadonlyRun
  seat: Seat
  target?: UnitId
}

/** An attack that grows keeps its printed numbers, since they could not be rounded apart; its preview has the total. */
function asHeld(effect: Effect, { view, seat, target }: Holder): Effect {
  const hero = view.heroes[seat]
  if (!hero) return effect
  if (effect.type === 'block') return { ...effect, amount: cardBlock(effect.amount, hero) }
  if (effect.type !== 'attack' || effect.per) return effect
  return {
    ...effect,
    amount: hitDamage(effect.amount, hero, aimAt(view, effect.target === 'chosen' ? target : undefined)),
  }
}

export function cardName(card: CardName, language: Language): string {
  return cardOf(card).name[language] + (card.isUpgraded ? '+' : '')
}

/** One sentence a line. With a holder, attacks and block show what they would come to now. */
export function cardText(card: CardName, language: Language, holder?: Holder): string[] {
  const definition = cardOf(card)
  const { effects, triggers, heldEffects } = definition
  return [
    ...effectsText(holder ? effects.map((effect) => asHeld(effect, holder)) : effects, language),
    ...triggersText(triggers, language),
    ...occasionText('held', effectsText(heldEffects, language), language),
    ...flagsOf(definition).map((keyword) => `${wordings[language].keywords[keyword].name}.`),
  ]
}

/** Without an amount it speaks of X. */
export function statusText(statusId: string, amount: number | undefined, language: Language): string {
  return statusOf(statusId).text[language].replace('{amount}', String(amount ?? 'X'))
}

/** Every word on the card that needs explaining, the cards that it makes included. */
export function cardKeywords(card: CardName, language: Language): { id: string; name: string; text: string }[] {
  const definition = cardOf(card)
  const keyword = (id: Keyword): { id: string; name: string; text: string } => ({
    id,
    ...wordings[language].keywords[id],
  })
  const effects = [
    ...definition.effects,
    ...definition.heldEffects,
    ...definition.triggers.flatMap((trigger) => trigger.effects),
  ]
  const words = effects.flatMap((effect) => {
    const mentioned = [
      'status' in effect && effect.status,
      effect.when,
      'per' in effect && effect.per?.count.replace('own-', ''),
    ]
    const statuses = [...content.statuses.values()].filter(({ id }) => mentioned.includes(id))
    const made = effect.type === 'create' ? [{ cardId: effect.cardId, isUpgraded: false }] : []
    return [
      ...(effect.type === 'block'
        ? [keyword('block')]
        : effect.type === 'attack' && effect.isPiercing
          ? [keyword('piercing')]
          : []),
      ...statuses.map(({ id, name }) => ({ id, name: name[language], text: statusText(id, undefined, language) })),
      ...made.map((token) => ({
        id: token.cardId,
        name: cardName(token, language),
        text: cardText(token, language).join(' '),
      })),
    ]
  })
  const all = [
    ...words,
    ...flagsOf(definition).map(keyword),
    ...(definition.kind === 'power' ? [keyword('power')] : []),
  ]
  return [...new Map(all.map((word) => [word.id, word])).values()]
}

export function relicText(relicId: string, language: Language): string[] {
  const { triggers, onPickup, onRest } = relicOf(relicId)
  return [
    ...triggersText(triggers, language),
    ...occasionText('pickup', boonsText(onPickup, language), language),
    ...occasionText('rest', boonsText(onRest, language), language),
  ]
}

export function potionText(potionId: string, language: Language): string[] {
  return effectsText(potionOf(potionId).effects, language)
}

export function jobName(job: JobName, language: Language): string {
  return jobOf(job)[job.isAdvanced ? 'advancedName' : 'name'][language]
}

export function jobText(job: JobName, language: Language): string[] {
  return triggersText(jobOf(job).triggers, language)
}

export function intentText({ effects }: Intent, language: Language): string[] {
  return effectsText(effects, language, true)
}

/** What an event's choice costs and brings, with the odds where chance has a say. */
export function choiceText(option: { storyId: string; choice: number }, language: Language): string[] {
  const { price, outcomes } = choiceOf(option)
  const wording = wordings[language]
  const total = outcomes.reduce((sum, { weight }) => sum + weight, 0)
  const results = outcomes.flatMap(({ weight, boons }) => {
    const sentences = boons.length > 0 ? boonsText(boons, language) : [wording.nothing]
    return weight === total ? sentences : [`${Math.round((weight * 100) / total)}%: ${sentences.join(' ')}`]
  })
  return price > 0 ? [wording.price(price), ...results] : results
}

/** What that level adds to those below it. */
export function ascensionText(level: number, language: Language): string[] {
  const added = content.ascensions[level - 1]
  return HARDSHIPS.flatMap((kind) => {
    const percent = added?.[kind] ?? 0
    return percent === 0
      ? []
      : [`${wordings[language].hardships[kind]} ${percent > 0 ? '+' : '−'}${Math.abs(percent)}%`]
  })
}
