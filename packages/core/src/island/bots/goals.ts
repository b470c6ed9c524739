import type { IslandCommand } from '../commands'
import { PIECE_SUPPLY } from '../island'
import { addTo, amounts, byResource, PRICES, type ReadonlyAmounts } from '../resources'
import { AWARD_POINTS, knownPoints, longestRoadOf, SHORTEST_LONGEST_ROAD, SMALLEST_LARGEST_ARMY } from '../rules/awards'
import { checkSupply } from '../rules/checks'
import { hasRoadAt, isCitySite, isRoadSite, type Pieces, roadSites } from '../rules/sites'
import type { Corner, Side } from '../topology'
import { gainAt, roundsToAfford } from './appraisal'
import { incomeOf, type Outlook, prospectsOf } from './outlook'
import { shortfall } from './shopping'

/** Something worth saving for. */
export interface Goal {
  /** Where it stands, if it is a building. */
  corner?: Corner
  /** In points, counting the income that it adds. */
  worth: number
  points: number
  price: ReadonlyAmounts
  /** The first thing to buy on the way, and its own price. */
  step: IslandCommand
  stepPrice: ReadonlyAmounts
}

export interface Plan {
  income: ReadonlyAmounts
  /** Best first. */
  goals: Goal[]
  roundsTo(price: ReadonlyAmounts, hand?: ReadonlyAmounts): number
}

const MAX_ROADS_AHEAD = 3

function buildingGoals(outlook: Outlook, income: ReadonlyAmounts, pointsToGo: number): Goal[] {
  const { island, places, seat, player, weights } = outlook
  const worthOf = (corner: Corner): number => 1 + weights.growth * (pointsToGo - 1) * gainAt(outlook, income, corner)
  const isOutOfSettlements = checkSupply(island, seat, 'settlement') !== undefined
  const cities = places.corners
    .filter((corner) => !checkSupply(island, seat, 'city') && isCitySite(island, seat, corner))
    .map((corner): Goal => {
      const worth = worthOf(corner) + (isOutOfSettlements ? weights.freedPiece : 0)
      return {
        corner,
        worth,
        points: 1,
        price: PRICES.city,
        step: { type: 'city-built', corner: corner.index },
        stepPrice: PRICES.city,
      }
    })
  const prospects = isOutOfSettlements
    ? []
    : prospectsOf(island, seat, Math.min(MAX_ROADS_AHEAD, PIECE_SUPPLY.road - player.built.road))
  const settlements = prospects.map(({ corner, roadCount, firstRoad }): Goal => {
    const isContested =
      roadCount > 0 &&
      island.order.some(
        (other) =>
          other !== seat &&
          [corner, ...corner.exits.map((exit) => exit.corner)].some((near) => hasRoadAt(island, other, near)),
      )
    return {
      corner,
      worth: worthOf(corner) * weights.roadDiscount ** roadCount * (isContested ? weights.contested : 1),
      points: 1,
      price: addTo(amounts(PRICES.settlement), PRICES.road, roadCount),
      step: firstRoad
        ? { type: 'road-built', side: firstRoad.index }
        : { type: 'settlement-built', corner: corner.index },
      stepPrice: firstRoad ? PRICES.road : PRICES.settlement,
    }
  })
  return [...cities, ...settlements]
}

/** The first of `count` roads in a row that would bring a seat's longest road up to `length`, each adding to it. */
function roadToLength(
  pieces: Pieces,
  seat: number,
  length: number,
  count: number,
  candidates: Side[],
): Side | undefined {
  return candidates.find((side) => {
    const after = { board: pieces.board, buildings: pieces.buildings, roads: pieces.roads.with(side.index, seat) }
    const reached = longestRoadOf(after, seat)
    if (reached >= length || reached + count - 1 < length) return reached >= length
    const onward = side.ends.flatMap(({ exits }) => exits.map((exit) => exit.side))
    return roadToLength(
      after,
      seat,
      length,
      count - 1,
      onward.filter((next) => isRoadSite(after, seat, next)),
    )
  })
}

function roadGoals({ island, seat, player, weights }: Outlook): Goal[] {
  const rival = Math.max(...island.players.map(({ roadLength }, other) => (other === seat ? 0 : roadLength)))
  const isHolder = island.longestRoad === seat
  if (isHolder && player.roadLength > rival + 1) return []
  const length = isHolder ? player.roadLength + 1 : Math.max(SHORTEST_LONGEST_ROAD, rival + 1)
  const most = Math.min(MAX_ROADS_AHEAD, PIECE_SUPPLY.road - player.built.road)
  if (player.built.road + most < length) return []
  // One road may join two stretches; otherwise each adds one.
  for (const count of new Set([1, length - player.roadLength])) {
    const side = count <= most && roadToLength(island, seat, length, count, roadSites(island, seat))
    if (!side) continue
    const goal = { price: addTo(amounts(), PRICES.road, count), stepPrice: PRICES.road }
    return [
      {
        ...goal,
        worth: isHolder ? weights.leadRoad : weights.longestRoad,
        points: isHolder ? 0 : AWARD_POINTS,
        step: { type: 'road-built', side: side.index },
      },
    ]
  }
  return []
}

function cardGoals({ island, seat, player, weights }: Outlook): Goal[] {
  if (checkSupply(island, seat, 'card')) return []
  const rival = Math.max(...island.players.map(({ knights }, other) => (other === seat ? 0 : knights)))
  const knightsToGo =
    Math.max(SMALLEST_LARGEST_ARMY, rival + 1) -
    player.knights -
    player.cards.filter((card) => card === 'knight').length
  const worth = weights.card + (knightsToGo > 0 ? weights.armyCard / knightsToGo : 0)
  return [{ worth, points: 0, price: PRICES.card, step: { type: 'card-bought' }, stepPrice: PRICES.card }]
}

export function nextRoad({ goals }: Plan): IslandCommand | undefined {
  return goals.find(({ step }) => step.type === 'road-built')?.step
}

/** Ranks every goal by what it is worth for the wait. One that wins now comes before all. */
export function makePlan(outlook: Outlook): Plan {
  const { island, seat, hand, rates, weights } = outlook
  const income = incomeOf(island, seat)
  const perRound = byResource((resource) => (income[resource] * island.order.length) / 36)
  const pointsToGo = island.options.pointsToWin - knownPoints(island, seat)
  const roundsTo: Plan['roundsTo'] = (price, held = hand) =>
    shortfall(held, rates, price) <= 0 ? 0 : roundsToAfford(held, perRound, rates, price)
  const scored = [...buildingGoals(outlook, income, pointsToGo), ...roadGoals(outlook), ...cardGoals(outlook)].map(
    (goal) => {
      const wait = roundsTo(goal.price)
      const worth = goal.points >= pointsToGo ? goal.worth * (wait === 0 ? 100 : 2) : goal.worth
      return { goal, score: worth / (wait + weights.patience) }
    },
  )
  return { income, roundsTo, goals: scored.sort((left, right) => right.score - left.score).map(({ goal }) => goal) }
}
