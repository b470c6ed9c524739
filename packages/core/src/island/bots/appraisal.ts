import { type Amounts, amounts, addTo, byResource, type ReadonlyAmounts, RESOURCES } from '../resources'
import { at, type Corner, SIDES } from '../topology'
import { type Outlook, pipsAt } from './outlook'

/** What the hard bot cares about, and how much. Check any change with `playuniare simulate island`. */
export const WEIGHTS = {
  needLumber: 1,
  needBrick: 1,
  needWool: 0.9,
  needGrain: 1.5,
  needOre: 1.4,
  /** What a card from the bank is worth beside one from the dice. */
  tradeWorth: 1,
  /** Points that a unit of economy is worth, for each point still to be scored. */
  growth: 0.03,
  patience: 1.5,
  nearbyLand: 0.15,
  card: 0.6,
  armyCard: 0.25,
  longestRoad: 1.4,
  roadDiscount: 0.9,
  contested: 0.8,
  sideBuy: 1,
  freedPiece: 0.3,
  leadRoad: 0.2,
}

/** In how many rounds an income, with the bank's help, brings a hand up to a price. */
export function roundsToAfford(
  hand: ReadonlyAmounts,
  perRound: ReadonlyAmounts,
  rates: ReadonlyAmounts,
  price: ReadonlyAmounts,
): number {
  const balanceAfter = (rounds: number): number => {
    let balance = 0
    for (const resource of RESOURCES) {
      const spare = hand[resource] + perRound[resource] * rounds - price[resource]
      balance += spare < 0 ? spare : spare / rates[resource]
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
export function economyOf(income: ReadonlyAmounts, rates: ReadonlyAmounts): number {
  const { needLumber: lumber, needBrick: brick, needWool: wool, needGrain: grain, needOre: ore, tradeWorth } = WEIGHTS
  const basket: Amounts = { lumber, brick, wool, grain, ore }
  const size = lumber + brick + wool + grain + ore
  let baskets = (income.lumber + income.brick + income.wool + income.grain + income.ore) / size
  // The balance is concave and piecewise linear in the number of baskets, so Newton's method lands on its root.
  for (let step = 0; step < 4; step++) {
    let [balance, slope] = [0, 0]
    for (const resource of RESOURCES) {
      const spare = income[resource] - baskets * basket[resource]
      const worth = spare < 0 ? 1 : tradeWorth / rates[resource]
      balance += spare * worth
      slope += basket[resource] * worth
    }
    baskets += balance / slope
  }
  return baskets * size
}

function ratesWith({ island, rates }: Outlook, corner: Corner): ReadonlyAmounts {
  const harbor =
    corner.tiles.length < 3 && island.board?.harbors.find(({ side }) => at(SIDES, side).ends.includes(corner))
  if (!harbor) return rates
  return byResource((resource) =>
    Math.min(rates[resource], harbor.resource === null ? 3 : harbor.resource === resource ? 2 : 4),
  )
}

/** What one more share of a corner, with its harbour, adds to an economy. */
export function gainAt(outlook: Outlook, income: ReadonlyAmounts, corner: Corner): number {
  return (
    economyOf(addTo(amounts(income), pipsAt(outlook.island, corner)), ratesWith(outlook, corner)) -
    economyOf(income, outlook.rates)
  )
}
