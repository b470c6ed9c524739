import { needsTarget } from '../combat/amounts'
import type { RunCommand } from '../commands'
import { cardOf, potionOf } from '../content/content'
import type { Effect } from '../content/effects'
import type { CardDefinition } from '../content/schemas'
import type { Card, ReadonlyHero, ReadonlyRun, UnitId } from '../run'
import { type Battlefield, survey, totalWorth, type Yield, yieldOf } from './battlefield'
import { triggeredWorth } from './bonuses'
import { triggersWorth } from './worth'

/** A deck that can loop for ever must still end its turn. */
const MAX_PLAYS_A_TURN = 40

interface Aimed extends Yield {
  target: UnitId | undefined
}

interface Candidate extends Aimed {
  card: Card
  cost: number
}

function bestAim(field: Battlefield, effects: readonly Effect[], cost: number): Aimed {
  const aims = (needsTarget(effects) ? field.foes : [undefined]).map((foe): Aimed => {
    const { worth, guard } = yieldOf(field, effects, foe, cost)
    return { worth, guard, target: foe?.enemy.unit }
  })
  return aims.reduce((best, aim) =>
    totalWorth(field, aim.worth, aim.guard) > totalWorth(field, best.worth, best.guard) ? aim : best,
  )
}

function weigh(field: Battlefield, card: Card): Candidate {
  const definition = cardOf(card)
  const cost = definition.cost ?? Infinity
  const { worth, guard, target } = bestAim(field, definition.effects, cost)
  const lasting = definition.triggers.length > 0 ? triggersWorth(definition.triggers, field.outlook) : 0
  // Muck is worth being rid of; any other card that exhausts is worth keeping for a better moment.
  const spent = definition.kind === 'status' ? 1 : definition.isExhausted && cost > 0 ? -1 : 0
  return { card, cost, target, guard, worth: worth + lasting + spent + triggeredWorth(definition, field.hooks) }
}

/** The set of cards that the energy buys the most with. */
function bestSet(field: Battlefield, candidates: Candidate[]): Candidate[] {
  let best: Candidate[] = []
  let bestWorth = 0
  const chosen: Candidate[] = []
  const extend = (from: number, energy: number, worth: number, guard: number): void => {
    const total = totalWorth(field, worth, guard)
    if (total > bestWorth) [best, bestWorth] = [[...chosen], total]
    for (let index = from; index < candidates.length; index++) {
      const candidate = candidates[index]
      if (!candidate || candidate.cost > energy) continue
      chosen.push(candidate)
      extend(index + 1, energy - candidate.cost, worth + candidate.worth, guard + candidate.guard)
      chosen.pop()
      // A free card that does good belongs in every set.
      if (candidate.cost === 0 && candidate.worth > 0) return
    }
  }
  extend(0, field.hero.energy, 0, 0)
  return best
}

/** What sets others up goes first, and what feeds on them goes last. */
function urgency({ kind, effects }: CardDefinition): number {
  let rank = kind === 'power' ? 4 : kind === 'attack' ? 1 : 0
  for (const effect of effects) {
    if (effect.when === 'first-card') return 9
    if (effect.type === 'multiply' || ('per' in effect && effect.per && effect.per.count !== 'cards-in-hand')) return -1
    if (effect.type === 'energy' || effect.type === 'draw') rank += 5
    if (effect.type === 'apply')
      rank += effect.status === 'vulnerable' ? 3 : effect.target === 'self' && effect.status === 'weak' ? -2 : 1
  }
  return rank
}

function potionMove(field: Battlefield): RunCommand | undefined {
  const { view, hero, exposure } = field
  const isDire = exposure >= hero.hp
  const isFull = !hero.potionIds.includes(null)
  const bar = isDire ? 1 : view.fight?.kind === 'boss' ? 6 : view.fight?.kind === 'elite' || isFull ? 10 : Infinity
  for (const [slot, potionId] of hero.potionIds.entries()) {
    if (!potionId || bar === Infinity) continue
    const { worth, guard, target } = bestAim(field, potionOf(potionId).effects, 0)
    if (totalWorth(field, worth, guard) >= bar && (isDire || guard === 0 || exposure > guard + 8))
      return { type: 'potion-used', slot, target }
  }
}

function discardMove(field: Battlefield, count: number): RunCommand {
  const { hero } = field
  const losses = hero.piles.hand.map((card) => {
    const { cost, worth, guard } = weigh(field, card)
    const value = totalWorth(field, worth, guard)
    const loss = cardOf(card).isPlayedOnDiscard
      ? -20 - value
      : cost === Infinity
        ? -10
        : cost > hero.energy
          ? 0
          : value / (cost + 0.5)
    return { instanceId: card.instanceId, loss }
  })
  losses.sort((left, right) => left.loss - right.loss)
  return { type: 'cards-discarded', instanceIds: losses.slice(0, count).map(({ instanceId }) => instanceId) }
}

export function fightMove(view: ReadonlyRun, hero: ReadonlyHero, canDrink: boolean): RunCommand {
  const field = survey(view, hero)
  if (hero.discardRequest) return discardMove(field, hero.discardRequest.count)
  const potion = canDrink ? potionMove(field) : undefined
  if (potion) return potion
  const affordable = hero.piles.hand.filter((card) => (cardOf(card).cost ?? Infinity) <= hero.energy)
  const set =
    hero.tally.played < MAX_PLAYS_A_TURN
      ? bestSet(
          field,
          affordable.map((card) => weigh(field, card)),
        )
      : []
  const rank = ({ card, worth }: Candidate): number => (worth >= 100 ? 20 : urgency(cardOf(card)))
  const [first] = set.sort((left, right) => rank(right) - rank(left))
  if (first) return { type: 'card-played', instanceId: first.card.instanceId, target: first.target }
  return { type: 'turn-ended', round: view.fight?.round ?? 0, isEnded: true }
}
