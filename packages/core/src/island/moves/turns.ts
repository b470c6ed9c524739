import { type Refusal, refuse } from '../../protocol/refusal'
import type { CommandOf } from '../commands'
import { handOf } from '../island'
import { amounts, covers, listCards, total } from '../resources'
import { knownPoints, publicPoints } from '../rules/awards'
import { checkPhase, tooFewCards } from '../rules/checks'
import { produce } from '../rules/production'
import { robberTiles, victimsAt } from '../rules/robber'
import { at, TILES } from '../topology'
import { changePhase, closeOffers, deadlineAfter, type IslandDecision, resumeTurn } from './island-decision'

function notePoints({ island, emit }: IslandDecision, pointsOf: typeof publicPoints): void {
  emit({ type: 'points-noted', points: island.players.map((_, seat) => pointsOf(island, seat)) })
}

/** Set-up goes there and back; then turns go round. */
export function passTurn(decision: IslandDecision): void {
  const { island, emit } = decision
  const { order, players } = island
  const deadline = deadlineAfter(decision)
  const placed = order.reduce((count, seat) => count + at(players, seat).built.road, 0)
  if (island.turn.number === 0 && placed < 2 * order.length) {
    const seat = at(order, placed < order.length ? placed : 2 * order.length - 1 - placed)
    return emit({ type: 'turn-passed', seat, number: 0, phase: 'first-settlement', deadline })
  }
  const position = island.turn.number % order.length
  if (position === 0) notePoints(decision, publicPoints)
  emit({ type: 'turn-passed', seat: at(order, position), number: island.turn.number + 1, phase: 'roll', deadline })
}

export function endTurn(decision: IslandDecision, { turnNumber }: CommandOf<'turn-ended'>): Refusal | undefined {
  const refusal =
    turnNumber === decision.island.turn.number
      ? checkPhase(decision.island, decision.seat, 'main')
      : refuse('outdated', 'That turn is over')
  if (refusal) return refusal
  closeOffers(decision)
  passTurn(decision)
}

/** Only the seat whose turn it is can win, which may be at the very start of it. */
export function checkForWin(decision: IslandDecision): void {
  const { island, emit } = decision
  const { seat } = island.turn
  if (knownPoints(island, seat) < island.options.pointsToWin) return
  closeOffers(decision)
  emit({ type: 'game-won', seat, cards: island.players.map(({ cards }) => [...cards]) })
  notePoints(decision, knownPoints)
}

function nextRoll({ island, random, emit }: IslandDecision): number {
  if (!island.options.hasDiceDeck) return random.below(36)
  if (island.rollsLeft.length === 0) emit({ type: 'dice-deck-renewed' })
  return at(island.rollsLeft, random.below(island.rollsLeft.length))
}

export function rollDice(decision: IslandDecision): Refusal | undefined {
  const { island, seat, emit } = decision
  const refusal = checkPhase(island, seat, 'roll')
  if (refusal) return refusal
  const roll = nextRoll(decision)
  const [first, second] = [Math.floor(roll / 6) + 1, (roll % 6) + 1]
  emit({ type: 'dice-rolled', seat, dice: [first, second] })
  if (first + second === 7) return demandDiscards(decision)
  const { yields, short } = produce(island, first + second)
  for (const resource of short) emit({ type: 'bank-ran-short', resource })
  if (yields.length > 0) emit({ type: 'resources-produced', yields })
  changePhase(decision, 'main')
}

function demandDiscards(decision: IslandDecision): undefined {
  const { island, emit } = decision
  const rich = island.order.filter((seat) => at(island.players, seat).handSize > island.options.discardLimit)
  for (const seat of rich)
    emit({ type: 'discard-demanded', seat, count: Math.floor(at(island.players, seat).handSize / 2) })
  changePhase(decision, rich.length > 0 ? 'discard' : 'robber')
}

export function discard(decision: IslandDecision, { cards }: CommandOf<'cards-discarded'>): Refusal | undefined {
  const { island, seat, emit } = decision
  const { mustDiscard } = at(island.players, seat)
  if (mustDiscard === 0) return refuse('outdated', 'You have nothing to discard')
  if (total(cards) !== mustDiscard) return refuse('not-allowed', `Discard exactly ${mustDiscard} cards`, 'wrong-count')
  if (!covers(handOf(island, seat), cards)) return tooFewCards
  emit({ type: 'cards-discarded', seat, cards: amounts(cards) })
  if (island.players.every((player) => player.mustDiscard === 0)) changePhase(decision, 'robber')
}

export function moveRobber(decision: IslandDecision, { tile, victim }: CommandOf<'robber-moved'>): Refusal | undefined {
  const { island, seat, random, emit } = decision
  const refusal = checkPhase(island, seat, 'robber')
  if (refusal) return refusal
  if (!robberTiles(island, seat).includes(at(TILES, tile)))
    return refuse('not-allowed', 'The robber cannot go there', 'bad-robber-tile')
  const victims = victimsAt(island, seat, at(TILES, tile))
  if (victim === null ? victims.length > 0 : !victims.includes(victim)) {
    return refuse('not-allowed', 'Rob a player who has a building there and a card', 'bad-victim')
  }
  emit({ type: 'robber-moved', seat, tile })
  if (victim !== null) {
    const cards = listCards(handOf(island, victim))
    emit({ type: 'card-stolen', seat, victim, resource: at(cards, random.below(cards.length)) })
  }
  resumeTurn(decision)
}
