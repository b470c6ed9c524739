import { type Amounts, amounts, addTo, byResource, type ReadonlyAmounts, RESOURCES } from '../resources'
import { at, type Corner } from '../topology'
import { type Outlook, pipsAt } from './outlook'
import type { Weights } from './weights'

/** In how many rounds an income, with the bank's help, brings a hand up to a price. */
export function roundsToAfford(
  hand: ReadonlyAmounts,
  perRound: ReadonlyAmounts,
  rates: ReadonlyAmounts,
  price: ReadonlyAmounts,
): number {
  const piles = RESOURCES.map((resource) => ({
    start: hand[resource] - price[resource],
    growth: perRound[resource],
    rate: rates[resource],
  }))
  const balanceAfter = (rounds: number): number => {
    let balance = 0
    for (const { start, growth, rate } of piles) {
      const spare = start + growth * rounds
      balance += spare < 0 ? spare : spare / rate
    }
    return balance
  }
  let [soonest, latest] = [0, 64]
  while (latest - soonest > 0.1) {
    const middle = (soonest + latest) / 2
    if (balanceAfter(middle) >= 0) latest = middle
    else soonest = middle
  }
  return latest
}

/** The worth of an income: how many whole baskets of what a game needs it buys, with surplus traded in. */
export function economyOf(income: ReadonlyAmounts, rates: ReadonlyAmounts, weights: Weights): number {
  const { needLumber: lumber, needBrick: brick, needWool: wool, needGrain: grain, needOre: ore, tradeWorth } = weights
  const basket: Amounts = { lumber, brick, wool, grain, ore }
  const size = lumber + brick + wool + grain + ore
  let baskets = (income.lumber + income.brick + income.wool + income.grain + income.ore) / size
  const piles = RESOURCES.map((resource) => ({ got: income[resource], need: basket[resource], rate: rates[resource] }))
  // The balance is concave and piecewise linear in the number of baskets, so Newton's method lands on its root.
  for (let step = 0; step < 4; step++) {
    let [balance, slope] = [0, 0]
    for (const { got, need, rate } of piles) {
      const spare = got - baskets * need
      const worth = spare < 0 ? 1 : tradeWorth / rate
      balance += spare * worth
      slope += need * worth
    }
    baskets += balance / slope
  }
  return baskets * size
}

function ratesWith({ island, places, rates }: Outlook, corner: Corner): ReadonlyAmounts {
  const harbor =
    corner.tiles.length < 3 && island.board?.harbors.find(({ side }) => at(places.sides, side).ends.includes(corner))
  if (!harbor) return rates
  return byResource((resource) =>
    Math.min(rates[resource], harbor.resource === null ? 3 : harbor.resource === resource ? 2 : 4),
  )
}

/** What one more share of a corner, with its harbour, adds to an economy. */
export function gainAt(outlook: Outlook, income: ReadonlyAmounts, corner: Corner): number {
  return (
    economyOf(addTo(amounts(income), pipsAt(outlook.island, corner)), ratesWith(outlook, corner), outlook.weights) -
    economyOf(income, outlook.rates, outlook.weights)
  )
}
