import { uniq } from 'es-toolkit'
import { addTo, amounts, PRICES, type ReadonlyAmounts, RESOURCES, total } from '../resources'
import { knownPoints, publicPoints } from '../rules/awards'
import { type Goal, makePlan, type Plan } from './goals'
import type { Outlook } from './outlook'
import { shortfall, spareFor } from './shopping'
import { EXPERT_WEIGHTS as WEIGHTS } from './weights'

// The expert's look ahead: every order of purchases that a hand allows now, and then the two that it would save for.

/** A way to spend a hand. */
export interface Line {
  /** In points: what it buys, and what is left. */
  worth: number
  /** What it pays for first; nothing if it keeps the hand. */
  first?: { goal: Goal; price: ReadonlyAmounts }
}

export interface Foresight {
  plan: Plan
  bestLine(hand: ReadonlyAmounts): Line
}

const MAX_PURCHASES = 3
const MAX_BUILDING_GOALS = 4
const WIN = 100

/** The likeliest goals. Awards and cards are worth more as the end nears. */
function shortlist({ island }: Outlook, { goals }: Plan): Goal[] {
  const lateness = Math.max(...island.order.map((seat) => publicPoints(island, seat))) / island.options.pointsToWin
  const buildings = goals.filter(({ corner }) => corner)
  const city = buildings.filter(({ step }) => step.type === 'city-built').slice(0, 1)
  const others = goals.flatMap((goal) => {
    if (goal.corner) return []
    const bonus = goal.step.type === 'card-bought' ? WEIGHTS.lateCard : WEIGHTS.lateRoad
    return { ...goal, worth: goal.worth + bonus * lateness }
  })
  return [...uniq([...city, ...buildings]).slice(0, MAX_BUILDING_GOALS), ...others]
}

/** The goals that can still be had after this one. */
function goalsAfter(goals: Goal[], reached: Goal): Goal[] {
  if (reached.step.type === 'card-bought') return goals
  return goals.filter((goal) => goal !== reached && !reached.corner?.exits.some(({ corner }) => corner === goal.corner))
}

export function foresee(outlook: Outlook): Foresight {
  const { island, seat, rates } = outlook
  const plan = makePlan(outlook)
  const sevenChance = 1 - (5 / 6) ** island.order.length

  /** What is left of a hand that pays a price, with the bank's help. */
  function pay(hand: ReadonlyAmounts, price: ReadonlyAmounts): ReadonlyAmounts | undefined {
    if (shortfall(hand, rates, price) > 0) return undefined
    const left = amounts(hand)
    for (const resource of RESOURCES) {
      for (; left[resource] < price[resource]; left[resource]++) {
        const spare = spareFor(left, rates, price, plan.income)
        if (!spare || left[resource] - hand[resource] >= island.bank[resource]) return undefined
        left[spare] -= rates[spare]
      }
    }
    return addTo(left, price, -1)
  }

  function bestToSaveFor(
    hand: ReadonlyAmounts,
    goals: Goal[],
    pointsToGo: number,
    earlier: ReadonlyAmounts = amounts(),
  ): [number, Goal?] {
    let top: [number, Goal?] = [0]
    for (const goal of goals) {
      const wait = Math.max(1, plan.roundsTo(addTo(amounts(earlier), goal.price), hand))
      const gain = goal.worth * (goal.points >= pointsToGo ? 2 : 1) - WEIGHTS.spareCard * total(goal.price)
      const worth = gain * (1 - WEIGHTS.haste) ** wait
      if (worth > top[0]) top = [worth, goal]
    }
    return top
  }

  function worthOfKeeping(hand: ReadonlyAmounts, goals: Goal[], pointsToGo: number): number {
    const risk = total(hand) > island.options.discardLimit ? 2 * WEIGHTS.sevenRisk * sevenChance : 0
    const [nextWorth, next] = bestToSaveFor(hand, goals, pointsToGo)
    const [laterWorth] = next ? bestToSaveFor(hand, goalsAfter(goals, next), pointsToGo - next.points, next.price) : [0]
    return total(hand) * (WEIGHTS.spareCard - risk) + nextWorth + WEIGHTS.secondGoal * laterWorth
  }

  function bestLine(hand: ReadonlyAmounts, goals: Goal[], pointsToGo: number, depth: number): Line {
    if (pointsToGo <= 0) return { worth: WIN }
    let top: Line = { worth: worthOfKeeping(hand, goals, pointsToGo) }
    for (const goal of depth < MAX_PURCHASES ? goals : []) {
      const left = pay(hand, goal.price)
      const leftByRoad = !left && goal.step.type === 'road-built' && depth === 0 && pay(hand, PRICES.road)
      let line: Line | undefined
      if (left) {
        const { worth } = bestLine(left, goalsAfter(goals, goal), pointsToGo - goal.points, depth + 1)
        line = { worth: goal.worth + worth, first: { goal, price: goal.price } }
      } else if (leftByRoad) {
        const nearer = {
          ...goal,
          worth: goal.worth / WEIGHTS.roadDiscount,
          price: addTo(amounts(goal.price), PRICES.road, -1),
        }
        const { worth } = bestLine(leftByRoad, goals.with(goals.indexOf(goal), nearer), pointsToGo, depth + 1)
        line = { worth: WEIGHTS.roadAhead + worth, first: { goal, price: PRICES.road } }
      }
      if (line && line.worth > top.worth) top = line
    }
    return top
  }

  const goals = shortlist(outlook, plan)
  const pointsToGo = island.options.pointsToWin - knownPoints(island, seat)
  return { plan, bestLine: (hand) => bestLine(hand, goals, pointsToGo, 0) }
}
