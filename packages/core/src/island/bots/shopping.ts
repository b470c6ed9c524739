import { maxBy } from 'es-toolkit'
import type { IslandCommand } from '../commands'
import { addTo, amounts, lacking, only, type ReadonlyAmounts, type Resource, RESOURCES, total } from '../resources'
import { plentyChoices } from '../rules/legal-moves'
import type { Outlook } from './outlook'

/** How many cards short of a price a hand is, once its spare cards have been traded to the bank. */
export function shortfall(hand: ReadonlyAmounts, rates: ReadonlyAmounts, price: ReadonlyAmounts): number {
  let short = 0
  for (const resource of RESOURCES) {
    const spare = hand[resource] - price[resource]
    short += spare < 0 ? -spare : -Math.floor(spare / rates[resource])
  }
  return short
}

/** What a hand that saves for a price can best give the bank. */
export function spareFor(
  hand: ReadonlyAmounts,
  rates: ReadonlyAmounts,
  price: ReadonlyAmounts,
  income: ReadonlyAmounts,
): Resource | undefined {
  return maxBy(
    RESOURCES.filter((resource) => hand[resource] - price[resource] >= rates[resource]),
    (resource) => hand[resource] - price[resource] - 3 * rates[resource] + income[resource] / 10,
  )
}

/** One bank trade of spare cards for one that the price needs; the scarcest in `income` first. */
export function tradeToward(
  { island, hand, rates }: Outlook,
  price: ReadonlyAmounts,
  income: ReadonlyAmounts = amounts(),
): IslandCommand | undefined {
  if (island.turn.phase !== 'main') return undefined
  const wanted = maxBy(
    RESOURCES.filter((resource) => hand[resource] < price[resource] && island.bank[resource] > 0),
    (resource) => -income[resource],
  )
  const spare = spareFor(hand, rates, price, income)
  return wanted && spare && { type: 'bank-traded', give: only(spare, rates[spare]), get: only(wanted) }
}

/** Gives up, one by one, the card that scores highest. `scoreOf` is also told what has been given up so far. */
export function discardBy(
  { hand, player }: Outlook,
  scoreOf: (resource: Resource, discarded: ReadonlyAmounts) => number,
): IslandCommand {
  const cards = amounts()
  while (total(cards) < player.mustDiscard) {
    const left = RESOURCES.filter((resource) => hand[resource] > cards[resource])
    cards[maxBy(left, (resource) => scoreOf(resource, cards)) ?? 'wool']++
  }
  return { type: 'cards-discarded', cards }
}

/** Gives up the cards that it has most of beyond those to be kept. */
export function discardKeeping(outlook: Outlook, kept: ReadonlyAmounts): IslandCommand {
  return discardBy(outlook, (resource, discarded) => outlook.hand[resource] - discarded[resource] - kept[resource])
}

export function plentyToward({ island, hand, rates }: Outlook, price: ReadonlyAmounts): IslandCommand | undefined {
  const cards = maxBy(plentyChoices(island), (taken) => {
    const after = addTo(amounts(hand), taken)
    return -2 * shortfall(after, rates, price) - total(lacking(after, price))
  })
  return cards && { type: 'plenty-played', cards }
}
