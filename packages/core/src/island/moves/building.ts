import { type Refusal, refuse } from '../../protocol/refusal'
import type { Seat } from '../../protocol/room'
import type { CommandOf } from '../commands'
import { YIELDS } from '../island'
import { amounts, PRICES, type Purchase } from '../resources'
import { awardHolder, longestRoadOf, SHORTEST_LONGEST_ROAD } from '../rules/awards'
import { canPlaceBuilding, canPlaceRoad, checkPurchase, checkRoadPossible, isFree } from '../rules/checks'
import { hasRoadAt } from '../rules/sites'
import { at, type Corner, topologyOf } from '../topology'
import { changePhase, type IslandDecision, resumeTurn } from './island-decision'
import { passTurn } from './turns'

const badSites = {
  road: refuse('not-allowed', 'A road goes on a free side that joins your own road or building', 'bad-road-site'),
  settlement: refuse(
    'not-allowed',
    'A settlement goes on your road, two sides from any other building',
    'bad-settlement-site',
  ),
  city: refuse('not-allowed', 'A city replaces one of your settlements', 'bad-city-site'),
}

export function pay({ island, seat, emit }: IslandDecision, purchase: Purchase): void {
  if (!isFree(island, purchase)) emit({ type: 'price-paid', seat, cards: amounts(PRICES[purchase]) })
}

function measureRoads({ island, emit }: IslandDecision, seats: Seat[]): void {
  for (const seat of seats) {
    const length = longestRoadOf(island, seat)
    if (length !== at(island.players, seat).roadLength) emit({ type: 'road-measured', seat, length })
  }
  const holder = awardHolder(
    island.players.map(({ roadLength }) => roadLength),
    island.longestRoad,
    SHORTEST_LONGEST_ROAD,
  )
  if (holder !== island.longestRoad) emit({ type: 'award-moved', award: 'longestRoad', seat: holder })
}

export function buildRoad(decision: IslandDecision, { side }: CommandOf<'road-built'>): Refusal | undefined {
  const { island, seat, emit } = decision
  const refusal =
    checkPurchase(island, seat, 'road') ??
    (canPlaceRoad(island, seat, at(topologyOf(island).sides, side)) ? undefined : badSites.road)
  if (refusal) return refusal
  pay(decision, 'road')
  emit({ type: 'road-built', seat, side })
  measureRoads(decision, [seat])
  const { phase, freeRoads } = island.turn
  if (phase === 'first-road') passTurn(decision)
  else if (phase === 'free-roads' && freeRoads > 1 && !checkRoadPossible(island, seat))
    changePhase(decision, phase, freeRoads - 1)
  else if (phase === 'free-roads') resumeTurn(decision)
}

function payStartingCards({ island, seat, emit }: IslandDecision, corner: Corner): void {
  const yields = corner.tiles.flatMap(({ index: tile }) => {
    const resource = YIELDS[island.board?.tiles[tile]?.terrain ?? 'desert']
    return resource ? { seat, tile, resource, count: 1 } : []
  })
  if (yields.length > 0) emit({ type: 'resources-produced', yields })
}

export function build(
  decision: IslandDecision,
  { type, corner }: CommandOf<'settlement-built' | 'city-built'>,
): Refusal | undefined {
  const { island, seat, emit } = decision
  const kind = type === 'city-built' ? 'city' : 'settlement'
  const site = at(topologyOf(island).corners, corner)
  const refusal =
    checkPurchase(island, seat, kind) ?? (canPlaceBuilding(island, seat, kind, site) ? undefined : badSites[kind])
  if (refusal) return refusal
  pay(decision, kind)
  emit({ type, seat, corner })
  if (kind === 'settlement')
    measureRoads(
      decision,
      island.order.filter((other) => other !== seat && hasRoadAt(island, other, site)),
    )
  if (island.turn.phase !== 'first-settlement') return
  if (at(island.players, seat).built.settlement === 2) payStartingCards(decision, site)
  changePhase(decision, 'first-road')
}
