import { maxBy, sumBy } from 'es-toolkit'
import type { Seat } from '../../protocol/room'
import type { IslandCommand } from '../commands'
import { addTo, amounts, byResource, covers, only, type ReadonlyAmounts, RESOURCES, total } from '../resources'
import { publicPoints } from '../rules/awards'
import { checkCardPlay, type Exchange } from '../rules/checks'
import { legalMoves, plentyChoices, robberMoves } from '../rules/legal-moves'
import { pipsOf } from '../rules/production'
import { at } from '../topology'
import { handAfter } from './bargaining'
import { heldByOthers, likelyHandOf } from './counting'
import { foresee, type Foresight } from './foresight'
import { nextRoad } from './goals'
import { hardBot } from './hard-bot'
import { placeSettlementPair } from './opening'
import { lookOut, type Outlook } from './outlook'
import { threatAround } from './robbing'
import { discardBy, tradeToward } from './shopping'
import type { Strategy } from './strategy'
import { EXPERT_WEIGHTS as WEIGHTS } from './weights'

/** Returns what more cards, or with a negative `times` fewer, would be worth. */
function gainBy({ hand }: Outlook, { bestLine }: Foresight): (cards: ReadonlyAmounts, times?: number) => number {
  const { worth } = bestLine(hand)
  return (cards, times) => bestLine(addTo(amounts(hand), cards, times)).worth - worth
}

/** Blocks those who are ahead, and robs the hand that is likeliest to hold what it needs. */
function rob(outlook: Outlook): IslandCommand | undefined {
  const { island, seat } = outlook
  const gainOf = gainBy(outlook, foresee(outlook))
  const gains = byResource((resource) => gainOf(only(resource)))
  const pointsOf = (other: Seat): number => publicPoints(island, other) + at(island.players, other).cards.length / 2
  const threatOf = (other: Seat): number =>
    other === seat ? -3 : (1 + WEIGHTS.threat) ** (pointsOf(other) - pointsOf(seat))
  function worthOfRobbing(victim: Seat): number {
    const hand = likelyHandOf(outlook, victim)
    return (
      sumBy(RESOURCES, (resource) => hand[resource] * gains[resource]) / total(hand) + WEIGHTS.theft * threatOf(victim)
    )
  }
  return maxBy(robberMoves(island, seat), ({ tile, victim }) => {
    const blocked = threatAround(outlook, tile, threatOf)
    const pips = pipsOf(island.board?.tiles[tile]?.number ?? null)
    return WEIGHTS.blockedPip * blocked * pips + (victim === null ? 0 : worthOfRobbing(victim))
  })
}

function playCard(outlook: Outlook, foresight: Foresight): IslandCommand | undefined {
  const { island, seat } = outlook
  const gainOf = gainBy(outlook, foresight)
  const plays: { command: IslandCommand; gain: number }[] = []
  if (!checkCardPlay(island, seat, 'monopoly'))
    for (const resource of RESOURCES) {
      const gain = gainOf(only(resource, heldByOthers(outlook, resource))) - WEIGHTS.monopolyBar
      plays.push({ command: { type: 'monopoly-played', resource }, gain })
    }
  if (!checkCardPlay(island, seat, 'plenty'))
    for (const cards of plentyChoices(island))
      plays.push({ command: { type: 'plenty-played', cards }, gain: gainOf(cards) - WEIGHTS.plentyBar })
  if (!checkCardPlay(island, seat, 'roadBuilding') && nextRoad(foresight.plan))
    plays.push({ command: { type: 'road-building-played' }, gain: WEIGHTS.roadAhead })
  if (!checkCardPlay(island, seat, 'knight')) plays.push({ command: { type: 'knight-played' }, gain: 0 })
  return maxBy(
    plays.filter(({ gain }) => gain >= 0),
    ({ gain }) => gain,
  )?.command
}

function shop(outlook: Outlook, { plan, bestLine }: Foresight): IslandCommand | undefined {
  const { island, seat, hand } = outlook
  const { first, worth } = bestLine(hand)
  if (first)
    return covers(hand, first.goal.stepPrice) ? first.goal.step : tradeToward(outlook, first.price, plan.income)
  // With nothing to buy, a trade may still bring a goal nearer, or the hand below the limit.
  const trades = legalMoves(island, seat).filter((move) => move.type === 'bank-traded')
  const trade = maxBy(trades, (move) => bestLine(handAfter(hand, move)).worth)
  return trade && bestLine(handAfter(hand, trade)).worth > worth ? trade : undefined
}

/** Judges an opponent as a planner who holds the cards that they are likely to. */
function wouldTake(outlook: Outlook, partner: Seat): (trade: Exchange) => boolean {
  const { island, random } = outlook
  const likely = likelyHandOf(outlook, partner)
  const hand = byResource((resource) => Math.round(likely[resource]))
  const players = island.players.with(partner, { ...at(island.players, partner), hand })
  const worthOf = hardBot.appraise(lookOut({ ...island, players }, partner, random))
  return ({ give, get }) => covers(hand, get) && worthOf({ give: get, get: give }) > 0
}

/** It counts cards, and tries each way to spend its hand before it spends any. */
export const expertBot: Strategy = {
  weights: WEIGHTS,
  takeTurn(outlook) {
    switch (outlook.island.turn.phase) {
      case 'first-settlement':
        return placeSettlementPair(outlook)
      case 'first-road':
      case 'free-roads':
      case 'roll':
        return hardBot.takeTurn(outlook)
      case 'robber':
        return rob(outlook)
      default: {
        const foresight = foresee(outlook)
        return playCard(outlook, foresight) ?? shop(outlook, foresight)
      }
    }
  },
  discard(outlook) {
    const gainOf = gainBy(outlook, foresee(outlook))
    return discardBy(outlook, (resource, discarded) => gainOf(addTo(only(resource), discarded), -1))
  },
  appraise(outlook) {
    const gainOf = gainBy(outlook, foresee(outlook))
    const bar = outlook.seat === outlook.island.turn.seat ? WEIGHTS.tradeProposed : WEIGHTS.tradeTaken
    return ({ give, get }) => {
      const gain = gainOf(addTo(amounts(get), give, -1))
      return gain >= bar ? gain / bar : 0
    }
  },
  guessAnswers(outlook, partners) {
    const guesses = partners.map((partner) => wouldTake(outlook, partner))
    return (trade) => guesses.some((isTaken) => isTaken(trade))
  },
}
