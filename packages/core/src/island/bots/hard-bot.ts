import { maxBy } from 'es-toolkit'
import type { IslandCommand } from '../commands'
import { addTo, amounts, covers, only, PRICES, RESOURCES, total } from '../resources'
import { publicPoints } from '../rules/awards'
import { checkCardPlay } from '../rules/checks'
import { handAfter } from './bargaining'
import { heldByOthers } from './counting'
import { type Goal, makePlan, nextRoad, type Plan } from './goals'
import { placeFirstRoad, placeFirstSettlement } from './opening'
import type { Outlook } from './outlook'
import { driveRobberOff, robLeader } from './robbing'
import { discardKeeping, plentyToward, shortfall, tradeToward } from './shopping'
import type { Strategy } from './strategy'

const RICH_MONOPOLY = 6

function playCard(outlook: Outlook, plan: Plan, { price }: Goal): IslandCommand | undefined {
  const { island, seat, hand } = outlook
  if (!checkCardPlay(island, seat, 'monopoly')) {
    const resource = maxBy(
      RESOURCES,
      (wanted) =>
        heldByOthers(outlook, wanted) -
        plan.roundsTo(price, addTo(amounts(hand), only(wanted, heldByOthers(outlook, wanted)))),
    )
    const isLate = island.order.some((other) => publicPoints(island, other) >= island.options.pointsToWin - 3)
    if (heldByOthers(outlook, resource) >= (isLate ? 3 : RICH_MONOPOLY)) return { type: 'monopoly-played', resource }
  }
  if (!checkCardPlay(island, seat, 'roadBuilding') && nextRoad(plan)) return { type: 'road-building-played' }
  if (!checkCardPlay(island, seat, 'plenty') && plan.roundsTo(price) > 0) return plentyToward(outlook, price)
  return checkCardPlay(island, seat, 'knight') ? undefined : { type: 'knight-played' }
}

function shop(outlook: Outlook, { goals, income, roundsTo }: Plan, goal: Goal): IslandCommand | undefined {
  const { island, hand, rates, weights } = outlook
  if (covers(hand, goal.stepPrice)) return goal.step
  const trade = shortfall(hand, rates, goal.price) <= 0 && tradeToward(outlook, goal.price, income)
  if (trade) return trade
  // A lesser goal is taken on the way if it costs little time, or if a 7 would take the cards anyway.
  const isAtRisk = total(hand) > island.options.discardLimit
  const delayBy = ({ stepPrice }: Goal): number =>
    roundsTo(goal.price, addTo(amounts(hand), stepPrice, -1)) - roundsTo(goal.price)
  const lesser = goals.find(
    (other) =>
      covers(hand, other.stepPrice) && (isAtRisk || delayBy(other) * goal.worth < weights.sideBuy * other.worth),
  )
  if (lesser || !isAtRisk) return lesser?.step
  const affordable = goals.find(({ stepPrice }) => shortfall(hand, rates, stepPrice) <= 0)
  return tradeToward(outlook, goal.price, income) ?? (affordable && tradeToward(outlook, affordable.stepPrice, income))
}

/** A planner: it weighs each thing that it could save for by its worth and by how soon it could be paid. */
export const hardBot: Strategy = {
  takeTurn(outlook) {
    const { island, seat } = outlook
    switch (island.turn.phase) {
      case 'first-settlement':
        return placeFirstSettlement(outlook)
      case 'first-road':
        return placeFirstRoad(outlook)
      case 'free-roads':
        return nextRoad(makePlan(outlook))
      case 'roll':
        return driveRobberOff(outlook)
      case 'robber':
        return robLeader(outlook)
      default: {
        const plan = makePlan(outlook)
        const [goal] = plan.goals
        if (!goal) return checkCardPlay(island, seat, 'knight') ? undefined : { type: 'knight-played' }
        return playCard(outlook, plan, goal) ?? shop(outlook, plan, goal)
      }
    }
  },
  discard: (outlook) => discardKeeping(outlook, makePlan(outlook).goals[0]?.price ?? PRICES.city),
  appraise(outlook) {
    const { goals, roundsTo } = makePlan(outlook)
    const price = goals[0]?.price ?? PRICES.city
    return (trade) => {
      const saved = roundsTo(price) - roundsTo(price, handAfter(outlook.hand, trade))
      if (saved > 0.2) return 0.5 + saved
      return saved >= 0 && total(trade.get) > total(trade.give) ? 0.5 : 0
    }
  },
}
