import type { Seat } from '../../protocol/room'
import { totalWeight } from '../chance'
import { cardAttackBonus, cardBlock, costOf, hitDamage } from '../combat/amounts'
import { aimAt, allEffectsOf } from '../combat/targets'
import {
  type CardName,
  cardOf,
  choiceOf,
  content,
  giftOf,
  type JobName,
  jobOf,
  potionOf,
  relicOf,
  statusOf,
} from '../content/content'
import { type Boon, type Effect, type Passive, STATUSES, type Trigger } from '../content/effects'
import { type CardDefinition, type EnemyRule, enemySchema, type Language } from '../content/schemas'
import type { ReadonlyRun, UnitId } from '../run'
import { HARDSHIPS } from '../scaling'
import { english } from './english'
import { korean } from './korean'
import type { Keyword, Occasion, Wording } from './wording'

const wordings: Record<Language, Wording> = { en: english, ko: korean }
const ALWAYS = { every: 1, isOnce: false, isEnemy: false }

function effectsText(effects: readonly Effect[], language: Language, isEnemy = false, isReply = false): string[] {
  // The friend of a later sentence is the one already picked.
  const first = effects.find(({ target }) => target === 'friend')
  return effects.map((effect) =>
    wordings[language].effect(effect, { isEnemy, isReply: effect.target === 'friend' ? effect !== first : isReply }),
  )
}

function boonsText(boons: readonly Boon[], language: Language): string[] {
  return boons.map(wordings[language].boon)
}

function occasionText(when: Occasion, sentences: string[], language: Language, how = ALWAYS): string[] {
  return sentences.length > 0 ? [wordings[language].occasion(when, sentences, how)] : []
}

/** A trigger is one sentence, where a condition covers all that follows it. */
function withoutRepeatedConditions(effects: readonly Effect[]): Effect[] {
  return effects.map((effect, index) =>
    effect.when === effects[index - 1]?.when ? { ...effect, when: undefined } : effect,
  )
}

function rulesText(
  { triggers, passives }: { triggers: readonly Trigger[]; passives: readonly Passive[] },
  language: Language,
  isEnemy = false,
): string[] {
  return [
    ...triggers.flatMap(({ on, effects, every, isOnce }) =>
      occasionText(on, effectsText(withoutRepeatedConditions(effects), language, isEnemy, true), language, {
        every,
        isOnce,
        isEnemy,
      }),
    ),
    ...passives.map((passive) => wordings[language].passive(passive, isEnemy)),
  ]
}

function keywordsWhere(flags: Partial<Record<Keyword, boolean>>, language: Language): Word[] {
  const isSet: Partial<Record<string, boolean>> = flags
  return Object.entries(wordings[language].keywords).flatMap(([id, word]) => (isSet[id] ? [{ id, ...word }] : []))
}

function flagsOf(card: CardDefinition): Partial<Record<Keyword, boolean>> {
  return {
    unplayable: card.cost === null,
    'play-on-discard': card.isPlayedOnDiscard,
    opener: card.isOpener,
    fading: card.isFading,
    retain: card.isRetained,
    exhaust: card.isExhausted,
  }
}

export interface Holder {
  view: ReadonlyRun
  seat: Seat
  target?: UnitId
}

/** An attack that grows keeps its printed numbers, since they could not be rounded apart; its preview has the total. */
function asHeld(card: CardName, { view, seat, target }: Holder): readonly Effect[] {
  const { effects } = cardOf(card)
  const hero = view.heroes[seat]
  if (!hero) return effects
  const bonus = cardAttackBonus(view, hero, costOf(view, hero, { instanceId: 0, ...card }))
  // Aim is spent by the first attack.
  const first = effects.find(({ type }) => type === 'attack')
  const unaimed = { ...hero, statuses: { ...hero.statuses, aim: 0 } }
  return effects.map((effect) => {
    if (effect.type === 'block') return { ...effect, amount: cardBlock(effect.amount, hero) }
    if (effect.type !== 'attack' || effect.per) return effect
    const enemy = aimAt(view, hero, [{ ...effect, target: 'chosen' }], effect.target === 'chosen' ? target : undefined)
    return { ...effect, amount: hitDamage(view, effect.amount + bonus, effect === first ? hero : unaimed, enemy) }
  })
}

/** What the card does, now and when it lands. With a holder, attacks and block show what they would come to now. */
export function cardEffects(card: CardName, holder?: Holder): readonly Effect[] {
  const { effects, landing } = cardOf(card)
  return [...(holder ? asHeld(card, holder) : effects), ...landing]
}

export function cardName(card: CardName, language: Language): string {
  return cardOf(card).name[language] + (card.isUpgraded ? '+' : '')
}

/** One sentence a line. With a holder, attacks and block show what they would come to now. */
export function cardText(card: CardName, language: Language, holder?: Holder): string[] {
  const definition = cardOf(card)
  const { effects, landing, heldEffects, cheaperPer } = definition
  return [
    ...effectsText(holder ? asHeld(card, holder) : effects, language),
    ...occasionText('landing', effectsText(landing, language), language),
    ...rulesText(definition, language),
    ...occasionText('held', effectsText(heldEffects, language), language),
    ...(cheaperPer ? [wordings[language].cheaper(cheaperPer)] : []),
    ...keywordsWhere(flagsOf(definition), language).map(({ name }) => `${name}.`),
  ]
}

/** Without an amount it speaks of X. */
export function statusText(statusId: string, amount: number | undefined, language: Language): string {
  return statusOf(statusId).text[language].replace('{amount}', String(amount ?? 'X'))
}

interface Word {
  id: string
  name: string
  text: string
}

function wordsIn(effect: Effect, language: Language): Word[] {
  const mentioned = [
    'status' in effect && effect.status,
    effect.when,
    'per' in effect && effect.per?.count.replace('own-', ''),
    'times' in effect && effect.times?.replace('own-', ''),
  ]
  const made = effect.type === 'create' ? [{ cardId: effect.cardId, isUpgraded: false }] : []
  const flags = {
    block: effect.type === 'block',
    piercing: effect.type === 'attack' && effect.isPiercing,
    foresee: effect.type === 'foresee',
    loft: effect.type === 'land' || (effect.type === 'create' && effect.pile === 'aloft'),
  }
  return [
    ...keywordsWhere(flags, language),
    ...STATUSES.filter((id) => mentioned.includes(id)).map((id) => ({
      id,
      name: statusOf(id).name[language],
      text: statusText(id, undefined, language),
    })),
    ...made.map((token) => ({
      id: token.cardId,
      name: cardName(token, language),
      text: cardText(token, language).join(' '),
    })),
  ]
}

/** Every word on the card that needs explaining, the cards that it makes included. */
export function cardKeywords(card: CardName, language: Language): Word[] {
  const definition = cardOf(card)
  const { heldEffects, triggers, landing, cost, kind } = definition
  const effects = [...allEffectsOf(definition), ...heldEffects, ...triggers.flatMap((trigger) => trigger.effects)]
  const flags = { ...flagsOf(definition), loft: landing.length > 0, x: cost === 'x', power: kind === 'power' }
  const words = [...effects.flatMap((effect) => wordsIn(effect, language)), ...keywordsWhere(flags, language)]
  return [...new Map(words.map((word) => [word.id, word])).values()]
}

export function relicText(relicId: string, language: Language): string[] {
  const relic = relicOf(relicId)
  return [
    ...rulesText(relic, language),
    ...occasionText('pickup', boonsText(relic.onPickup, language), language),
    ...occasionText('rest', boonsText(relic.onRest, language), language),
  ]
}

export function potionText(potionId: string, language: Language): string[] {
  return effectsText(potionOf(potionId).effects, language)
}

export function giftText(giftId: string, language: Language): string[] {
  return boonsText(giftOf(giftId).boons, language)
}

export function jobName(job: JobName, language: Language): string {
  return jobOf(job).name[language]
}

/** A third job's text has the first one's rules too. */
export function jobText(job: JobName, language: Language): string[] {
  return rulesText(jobOf(job), language)
}

export function intentText({ effects }: { effects: readonly Effect[] }, language: Language): string[] {
  return effectsText(effects, language, true)
}

export function ruleText(rule: EnemyRule, language: Language): string[] {
  return [...rulesText(rule, language, true), ...rulesText({ triggers: [], passives: rule.burdens }, language)]
}

/** What an event's choice costs and brings, with the odds where chance has a say. */
export function choiceText(option: { storyId: string; choice: number }, language: Language): string[] {
  const { price, outcomes } = choiceOf(option)
  const wording = wordings[language]
  const total = totalWeight(outcomes)
  const told = outcomes.map(({ boons }) => boonsText(boons, language))
  // What every outcome brings is said once, before the odds.
  const certain = told[0]?.filter((sentence) => told.every((other) => other.includes(sentence))) ?? []
  const chances = outcomes.flatMap(({ weight }, index) => {
    const own = told[index]?.filter((sentence) => !certain.includes(sentence)) ?? []
    if (own.length === 0 && certain.length > 0) return []
    const words = own.length > 0 ? own.join(' ') : wording.nothing
    return [weight === total ? words : `${Math.round((weight * 100) / total)}%: ${words}`]
  })
  return [...(price > 0 ? [wording.price(price)] : []), ...certain, ...chances]
}

/** What that level adds to those below it. */
export function ascensionText(level: number, language: Language): string[] {
  const added = content.ascensions[level - 1]
  const wording = wordings[language]
  if (!added) return []
  const armed = enemySchema.shape.tier.options.flatMap((tier) => {
    const statuses = Object.entries(added.statuses[tier] ?? {}).map(([id, amount]) => ({
      name: statusOf(id).name[language],
      amount,
    }))
    return statuses.length > 0 ? [wording.enemiesStartWith(tier, statuses)] : []
  })
  return [
    ...armed,
    ...rulesText({ triggers: [], passives: added.passives }, language),
    ...occasionText('run-start', boonsText(added.onStart, language), language),
    ...HARDSHIPS.filter((kind) => added[kind] !== 0)
      .map((kind) => wording.hardship(kind, added[kind]))
      .reverse(),
  ]
}
