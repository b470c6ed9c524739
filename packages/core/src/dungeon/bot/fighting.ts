import { maxBy, sortBy } from 'es-toolkit'
import { costOf } from '../combat/amounts'
import { answerPick } from '../combat/card-play'
import { checkCard, checkPotion, playsLeft } from '../combat/checks'
import { playFromHand, usePotion } from '../combat/moves'
import { answerTo, type CardPick, openPick } from '../combat/picks'
import { allEffectsOf, targetsFor } from '../combat/targets'
import type { RunCommand } from '../commands'
import { cardOf, potionOf } from '../content/content'
import type { Effect } from '../content/effects'
import type { CardDefinition } from '../content/schemas'
import type { Play } from '../play'
import type { Card, ReadonlyHero, ReadonlyRun, UnitId } from '../run'
import { type Battlefield, survey, totalWorth, VICTORY_WORTH, type Yield, yieldOf } from './battlefield'
import type { Outlook } from './outlook'
import { cardCraftWorth, effectsWorth, rulesWorth } from './worth'

/** A deck that can loop for ever must still end its turn. */
export const MAX_PLAYS_A_TURN = 40

interface Aimed extends Yield {
  target: UnitId | undefined
}

interface Candidate extends Aimed {
  card: Card
  cost: number
}

/** What having the card in hand is worth, for its cost. */
function holdingWorth(card: Card, outlook: Outlook): number {
  const definition = cardOf(card)
  const { cost, kind } = definition
  if (cost === null || kind === 'status' || kind === 'curse') return -outlook.card
  const worth = effectsWorth(allEffectsOf(definition), outlook) + rulesWorth(definition, outlook)
  return worth / (0.4 + 0.6 * (cost === 'x' ? 2 : cost))
}

function bestPicks(hero: ReadonlyHero, { action, cards, most }: CardPick, outlook: Outlook): Card[] {
  const isRiddance = action === 'discard' || action === 'foresee'
  const keeping = (card: Card): number => {
    const { isPlayedOnDiscard, cost } = cardOf(card)
    if (isRiddance && isPlayedOnDiscard) return -20 - holdingWorth(card, outlook)
    return action === 'discard' && typeof cost === 'number' && cost > hero.energy ? 0 : holdingWorth(card, outlook)
  }
  const worstFirst = sortBy([...cards], [keeping])
  if (action === 'foresee') return worstFirst.filter((card) => keeping(card) < outlook.card * 0.75)
  return (isRiddance || action === 'exhaust' ? worstFirst : worstFirst.reverse()).slice(0, most)
}

function bestAim(
  field: Battlefield,
  effects: readonly Effect[],
  cost: number,
  move: (play: Play, hero: ReadonlyHero, target: UnitId | undefined) => void,
): Aimed {
  const tryAt = (target?: UnitId): Aimed => ({
    target,
    ...yieldOf(field, cost, (play, hero) => {
      move(play, hero, target)
      for (let pick = openPick(hero); pick; pick = openPick(hero))
        answerPick(play, hero, bestPicks(hero, pick, field.outlook))
    }),
  })
  const aims = targetsFor(field.view, effects).map(({ unit }) => tryAt(unit))
  return maxBy(aims, (aim) => totalWorth(field, aim)) ?? tryAt()
}

/** What a rehearsal cannot show: what the card does for later turns, and for the cards that follow it in this one. */
function promiseOf({ outlook, hero }: Battlefield, definition: CardDefinition, cost: number): number {
  const { effects, heldEffects, kind, isExhausted, isFading, isRetained } = definition
  const attacksLeft = Math.min(
    hero.piles.hand.filter((card) => cardOf(card).kind === 'attack').length,
    hero.energy - cost,
  )
  let worth = rulesWorth(definition, outlook) - effectsWorth(heldEffects, outlook) * (isRetained ? 0.6 : 1)
  for (const effect of effects) {
    if (!effect.when) worth += cardCraftWorth(effect, outlook)
    if (effect.type === 'apply' && effect.status === 'vulnerable') worth += attacksLeft * outlook.card * 0.25
    if (effect.type === 'apply' && effect.status === 'mark') worth += attacksLeft * effect.amount * outlook.damage
  }
  // Muck is worth being rid of; any other card that exhausts is worth keeping for a better moment.
  return worth + (kind === 'status' || kind === 'curse' || isFading ? 1 : isExhausted && cost > 0 ? -1 : 0)
}

/** Copies of a card are tried once. */
function candidatesAmong(field: Battlefield, cards: readonly Card[]): Candidate[] {
  const candidates: Candidate[] = []
  for (const card of cards) {
    const { instanceId } = card
    const definition = cardOf(card)
    const cost = costOf(field.view, field.hero, card) ?? 0
    const twin = candidates.find((other) => other.cost === cost && cardOf(other.card) === definition)
    const { target, worth, guard, damage } =
      twin ??
      bestAim(field, allEffectsOf(definition), cost, (play, hero, target) =>
        playFromHand(play, hero, { instanceId, target }),
      )
    candidates.push({
      card,
      cost,
      target,
      guard,
      damage,
      worth: twin ? worth : worth + promiseOf(field, definition, cost),
    })
  }
  return candidates
}

/** The set of cards that the energy buys the most with. */
function bestSet(field: Battlefield, candidates: Candidate[]): Candidate[] {
  const limit = playsLeft(field.view, field.hero)
  let best: Candidate[] = []
  let bestWorth = 0
  const chosen: Candidate[] = []
  const extend = (from: number, energy: number, sum: Yield): void => {
    const total = totalWorth(field, sum)
    if (total > bestWorth) [best, bestWorth] = [[...chosen], total]
    for (let index = from; index < candidates.length && chosen.length < limit; index++) {
      const candidate = candidates[index]
      if (!candidate || candidate.cost > energy) continue
      const { cost, worth, guard, damage } = candidate
      chosen.push(candidate)
      extend(index + 1, energy - cost, {
        worth: sum.worth + worth,
        guard: sum.guard + guard,
        damage: sum.damage + damage,
      })
      chosen.pop()
      // A free card that does good belongs in every set.
      if (cost === 0 && worth > 0 && guard >= 0 && limit === Infinity) return
    }
  }
  extend(0, field.hero.energy, { worth: 0, guard: 0, damage: 0 })
  return best
}

const feedsOnAim = (effect: Effect): boolean =>
  effect.type === 'multiply' ? effect.status === 'aim' : 'per' in effect && effect.per?.count === 'own-aim'

/** What sets others up goes first, and what feeds on them goes last. */
function urgency({ kind, effects, landing, cheaperPer, cost }: CardDefinition, { statuses }: ReadonlyHero): number {
  let rank = kind === 'power' ? 4 : landing.length > 0 ? 2 : kind === 'attack' ? 1 : 0
  if (cheaperPer || cost === 'x') return -2
  for (const effect of effects) {
    if (effect.when === 'first-card') return 9
    if (effect.when === 'empty-hand') return -3
    // The first attack takes the aim, so it should be the one that makes the most of it.
    if (effect.type === 'attack' && statuses.aim > 0 && (effect.hits > 1 || effect.times || feedsOnAim(effect)))
      return 2.5
    const isFed =
      ('per' in effect && effect.per && effect.per.count !== 'cards-in-hand') || ('times' in effect && effect.times)
    if (effect.type === 'multiply' || effect.type === 'land' || isFed) return feedsOnAim(effect) ? 2.8 : -1
    if (effect.type === 'foresee') rank += 6
    if (effect.type === 'energy' || effect.type === 'draw' || effect.type === 'discount' || effect.type === 'pick')
      rank += 5
    if (effect.type === 'apply') rank += effect.status === 'weak' ? (effect.target === 'self' ? -2 : 1) : 3
  }
  return statuses.echo > 0 && typeof cost === 'number' ? rank + cost * 5 : rank
}

function potionMove(field: Battlefield): RunCommand | undefined {
  const { view, hero, exposures } = field
  const exposure = exposures[hero.unit] ?? 0
  const isDire = exposure >= hero.hp
  const isFull = !hero.potionIds.includes(null)
  const bar = isDire ? 1 : view.fight?.kind === 'boss' ? 6 : view.fight?.kind === 'elite' || isFull ? 10 : Infinity
  // They are weighed as a turn starts, and again if it is about to end badly.
  if (bar === Infinity || (hero.tally.played > 0 && !isDire)) return undefined
  for (const [slot, potionId] of hero.potionIds.entries()) {
    if (!potionId || checkPotion(view, hero.unit, slot)) continue
    const aim = bestAim(field, potionOf(potionId).effects, 0, (play, actor, target) =>
      usePotion(play, actor, { slot, target }),
    )
    const isSpare = aim.worth >= VICTORY_WORTH && exposure < 8
    if (!isSpare && totalWorth(field, aim) >= bar && (isDire || aim.guard === 0 || exposure > aim.guard + 8))
      return { type: 'potion-used', slot, target: aim.target }
  }
}

export function fightMove(view: ReadonlyRun, hero: ReadonlyHero, canDrink: boolean): RunCommand {
  const endTurn: RunCommand = { type: 'turn-ended', round: view.fight?.round ?? 0, isEnded: true }
  const pick = openPick(hero)
  const hand = hero.tally.played < MAX_PLAYS_A_TURN ? hero.piles.hand : []
  const playable = hand.filter(({ instanceId }) => !checkCard(view, hero.unit, instanceId))
  if (!pick && playable.length === 0 && !hero.potionIds.some(Boolean)) return endTurn
  const field = survey(view, hero)
  if (pick)
    return answerTo(
      pick,
      bestPicks(hero, pick, field.outlook).map(({ instanceId }) => instanceId),
    )
  const potion = canDrink ? potionMove(field) : undefined
  if (potion) return potion
  const first = maxBy(bestSet(field, candidatesAmong(field, playable)), ({ card, worth }) =>
    worth >= VICTORY_WORTH ? Infinity : urgency(cardOf(card), hero),
  )
  return first ? { type: 'card-played', instanceId: first.card.instanceId, target: first.target } : endTurn
}
