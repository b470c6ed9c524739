import { sumBy } from 'es-toolkit'
import { type Refusal, refuse } from '../../protocol/refusal'
import type { Seat } from '../../protocol/room'
import type { CommandOf } from '../commands'
import { handOf, type ReadonlyIsland } from '../island'
import { kitOf } from '../kit'
import { unsureCount } from '../notes'
import { amounts, covers, lacking, listCards, PRICES, PURCHASES, total } from '../resources'
import { knownPoints, publicPoints } from '../rules/awards'
import { checkBuildingTime, checkPhase, isOnOffer, tooFewCards } from '../rules/checks'
import { produce } from '../rules/production'
import { robberTiles, victimsAt } from '../rules/robber'
import { at, topologyOf } from '../topology'
import {
  changePhase,
  closeOffers,
  deadlineAfter,
  type IslandDecision,
  resumeTurn,
  STEP_SECONDS,
} from './island-decision'

function notePoints({ island, emit }: IslandDecision, pointsOf: typeof publicPoints): void {
  emit({ type: 'points-noted', points: island.players.map((_, seat) => pointsOf(island, seat)) })
}

/** Set-up goes there and back; then turns go round. */
export function passTurn(decision: IslandDecision): void {
  const { island, emit } = decision
  const { order, players } = island
  const deadline = deadlineAfter(decision)
  const placed = sumBy(order, (seat) => at(players, seat).built.road)
  if (island.turn.number === 0 && placed < 2 * order.length) {
    const seat = at(order, placed < order.length ? placed : 2 * order.length - 1 - placed)
    return emit({ type: 'turn-passed', seat, number: 0, phase: 'first-settlement', deadline })
  }
  const position = island.turn.number % order.length
  if (position === 0) notePoints(decision, publicPoints)
  emit({ type: 'turn-passed', seat: at(order, position), number: island.turn.number + 1, phase: 'roll', deadline })
}

/** It goes by what everyone has seen, so that being passed over tells nothing of a hand. */
function mightBuild(island: ReadonlyIsland, seat: Seat): boolean {
  const { surelyHeld } = at(island.players, seat).notes
  return PURCHASES.some(
    (purchase) =>
      total(lacking(surelyHeld, PRICES[purchase])) <= unsureCount(island, seat) && isOnOffer(island, seat, purchase),
  )
}

/** Between two turns each of the other seats may build, in turn order. */
function nextBuilder(island: ReadonlyIsland): Seat | undefined {
  if (!kitOf(island).hasBuildingPhase) return undefined
  const { order, turn } = island
  const position = (turn.number - 1) % order.length
  const others = [...order.slice(position + 1), ...order.slice(0, position)]
  return others.slice(others.indexOf(turn.seat) + 1).find((seat) => mightBuild(island, seat))
}

export function endTurn(decision: IslandDecision, { turnNumber }: CommandOf<'turn-ended'>): Refusal | undefined {
  const refusal =
    turnNumber === decision.island.turn.number
      ? checkBuildingTime(decision.island, decision.seat)
      : refuse('outdated', 'That turn is over')
  if (refusal) return refusal
  closeOffers(decision)
  if (decision.island.turn.phase === 'main') decision.emit({ type: 'turn-ended', seat: decision.seat })
  const seat = nextBuilder(decision.island)
  if (seat === undefined) return void passTurn(decision)
  const deadline = deadlineAfter(decision, STEP_SECONDS)
  decision.emit({ type: 'turn-passed', seat, number: turnNumber, phase: 'building', deadline })
}

/** Only the seat whose turn it is can win, which may be at the very start of it. */
export function checkForWin(decision: IslandDecision): void {
  const { island, emit } = decision
  const { seat, phase } = island.turn
  if (phase === 'building' || knownPoints(island, seat) < island.options.pointsToWin) return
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
  const place = at(topologyOf(island).tiles, tile)
  if (!robberTiles(island, seat).includes(place))
    return refuse('not-allowed', 'The robber cannot go there', 'bad-robber-tile')
  const victims = victimsAt(island, seat, place)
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
