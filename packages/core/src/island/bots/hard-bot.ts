import type { IslandCommand } from '../commands'
import { addTo, amounts, covers, only, PRICES, type ReadonlyAmounts, RESOURCES, total } from '../resources'
import { publicPoints } from '../rules/awards'
import { checkCardPlay } from '../rules/checks'
import { isOpenCorner } from '../rules/sites'
import { at, type Corner, CORNERS } from '../topology'
import { gainAt, WEIGHTS } from './appraisal'
import { type Goal, makePlan, type Plan } from './goals'
import { best, incomeOf, type Outlook, pipsAt, type Prospect, prospectsOf } from './outlook'
import { heldByOthers, isRobbed, robLeader } from './robbing'
import { discardKeeping, plentyToward, shortfall, tradeToward } from './shopping'
import type { Strategy } from './strategy'

const RICH_MONOPOLY = 6

function bestLandNear(outlook: Outlook, income: ReadonlyAmounts, from: Corner): { prospect?: Prospect; gain: number } {
  const prospects = prospectsOf(outlook.island, outlook.seat, 3, [from]).filter(({ roadCount }) => roadCount >= 2)
  // The richest corners will be gone before anyone has a road to them.
  const gainOf = ({ corner, roadCount }: Prospect): number =>
    (gainAt(outlook, income, corner) * (total(pipsAt(outlook.island, corner)) > 9 ? 0.4 : 1)) / (roadCount - 1)
  const prospect = best(prospects, gainOf)
  return { prospect, gain: prospect ? gainOf(prospect) : 0 }
}

function placeFirstSettlement(outlook: Outlook): IslandCommand | undefined {
  const { island, seat, player } = outlook
  // The first settlement is judged beside an average second one.
  const income =
    player.built.settlement === 0 ? amounts({ lumber: 2, brick: 2, wool: 2, grain: 2, ore: 2 }) : incomeOf(island, seat)
  const corner = best(
    CORNERS.filter((open) => total(pipsAt(island, open)) > 3 && isOpenCorner(island, open)),
    (open) =>
      gainAt(outlook, income, open) +
      WEIGHTS.nearbyLand * bestLandNear(outlook, addTo(amounts(income), pipsAt(island, open)), open).gain,
  )
  return corner && { type: 'settlement-built', corner: corner.index }
}

function placeFirstRoad(outlook: Outlook): IslandCommand | undefined {
  const { island, seat } = outlook
  const side = bestLandNear(outlook, incomeOf(island, seat), at(CORNERS, island.turn.lastSettlement ?? 0)).prospect
    ?.firstRoad
  return side && { type: 'road-built', side: side.index }
}

function nextRoad({ goals }: Plan): IslandCommand | undefined {
  return goals.find(({ step }) => step.type === 'road-built')?.step
}

function playCard(outlook: Outlook, plan: Plan, { price }: Goal): IslandCommand | undefined {
  const { island, seat, hand } = outlook
  if (!checkCardPlay(island, seat, 'monopoly')) {
    const resource = best(
      RESOURCES,
      (wanted) =>
        heldByOthers(outlook, wanted) -
        plan.roundsTo(price, addTo(amounts(hand), only(wanted, heldByOthers(outlook, wanted)))),
    )
    const isLate = island.order.some((other) => publicPoints(island, other) >= island.options.pointsToWin - 3)
    if (resource && heldByOthers(outlook, resource) >= (isLate ? 3 : RICH_MONOPOLY))
      return { type: 'monopoly-played', resource }
  }
  if (!checkCardPlay(island, seat, 'roadBuilding') && nextRoad(plan)) return { type: 'road-building-played' }
  if (!checkCardPlay(island, seat, 'plenty') && plan.roundsTo(price) > 0) return plentyToward(outlook, price)
  return checkCardPlay(island, seat, 'knight') ? undefined : { type: 'knight-played' }
}

function shop(outlook: Outlook, { goals, income, roundsTo }: Plan, goal: Goal): IslandCommand | undefined {
  const { island, hand, rates } = outlook
  if (covers(hand, goal.stepPrice)) return goal.step
  const trade = shortfall(hand, rates, goal.price) <= 0 && tradeToward(outlook, goal.price, income)
  if (trade) return trade
  // A lesser goal is taken on the way if it costs little time, or if a 7 would take the cards anyway.
  const isAtRisk = total(hand) > island.options.discardLimit
  const delayBy = ({ stepPrice }: Goal): number =>
    roundsTo(goal.price, addTo(amounts(hand), stepPrice, -1)) - roundsTo(goal.price)
  const lesser = goals.find(
    (other) =>
      covers(hand, other.stepPrice) && (isAtRisk || delayBy(other) * goal.worth < WEIGHTS.sideBuy * other.worth),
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
        return isRobbed(outlook) && !checkCardPlay(island, seat, 'knight') ? { type: 'knight-played' } : undefined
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
  likesTrade(outlook, { gives, gets, partner }) {
    const { island, hand } = outlook
    const { goals, roundsTo } = makePlan(outlook)
    const price = goals[0]?.price ?? PRICES.city
    if (publicPoints(island, partner) >= island.options.pointsToWin - 2 || total(gives) > total(gets) + 1) return false
    const saved = roundsTo(price) - roundsTo(price, addTo(addTo(amounts(hand), gets), gives, -1))
    return saved > 0.2 || (saved >= 0 && total(gets) > total(gives))
  },
}
