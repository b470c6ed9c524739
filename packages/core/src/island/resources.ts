import { z } from 'zod'

export const RESOURCES = ['lumber', 'brick', 'wool', 'grain', 'ore'] as const
export const resourceSchema = z.enum(RESOURCES)
export type Resource = z.infer<typeof resourceSchema>

/** A number for each resource: a hand, a price, a rate. */
export type Amounts = Record<Resource, number>
export type ReadonlyAmounts = Readonly<Amounts>

/** More than any bank holds of one resource. */
const MAX_AMOUNT = 95

export function byResource<Value>(make: (resource: Resource) => Value): Record<Resource, Value> {
  return { lumber: make('lumber'), brick: make('brick'), wool: make('wool'), grain: make('grain'), ore: make('ore') }
}

/** A resource that is left out counts as 0. */
export const amountsSchema = z.object(byResource(() => z.int().min(0).max(MAX_AMOUNT).default(0)))

export function amounts({ lumber = 0, brick = 0, wool = 0, grain = 0, ore = 0 }: Partial<Amounts> = {}): Amounts {
  return { lumber, brick, wool, grain, ore }
}

export const ONE_OF_EACH: ReadonlyAmounts = amounts({ lumber: 1, brick: 1, wool: 1, grain: 1, ore: 1 })

export function only(resource: Resource, count = 1): Amounts {
  const made = amounts()
  made[resource] = count
  return made
}

export function total({ lumber, brick, wool, grain, ore }: ReadonlyAmounts): number {
  return lumber + brick + wool + grain + ore
}

export function covers(held: ReadonlyAmounts, price: ReadonlyAmounts): boolean {
  return (
    held.lumber >= price.lumber &&
    held.brick >= price.brick &&
    held.wool >= price.wool &&
    held.grain >= price.grain &&
    held.ore >= price.ore
  )
}

export function addTo(held: Amounts, added: ReadonlyAmounts, times = 1): Amounts {
  held.lumber += added.lumber * times
  held.brick += added.brick * times
  held.wool += added.wool * times
  held.grain += added.grain * times
  held.ore += added.ore * times
  return held
}

export function lacking(hand: ReadonlyAmounts, price: ReadonlyAmounts): Amounts {
  return byResource((resource) => Math.max(0, price[resource] - hand[resource]))
}

/** One entry a card. */
export function listCards(held: ReadonlyAmounts): Resource[] {
  const cards: Resource[] = []
  for (const resource of RESOURCES) for (let count = held[resource]; count > 0; count--) cards.push(resource)
  return cards
}

export const PRICES: Record<Purchase, ReadonlyAmounts> = {
  road: amounts({ lumber: 1, brick: 1 }),
  settlement: amounts({ lumber: 1, brick: 1, wool: 1, grain: 1 }),
  city: amounts({ grain: 2, ore: 3 }),
  card: amounts({ wool: 1, grain: 1, ore: 1 }),
}
export const PURCHASES = ['road', 'settlement', 'city', 'card'] as const
export type Purchase = (typeof PURCHASES)[number]
