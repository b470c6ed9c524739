import { maxBy } from 'es-toolkit'
import type { IslandCommand } from '../commands'
import type { ReadonlyIsland } from '../island'
import { addTo, amounts, type ReadonlyAmounts, total } from '../resources'
import { isOpenCorner } from '../rules/sites'
import { at, type Corner } from '../topology'
import { gainAt } from './appraisal'
import { incomeOf, lookOut, type Outlook, pipsAt, type Prospect, prospectsOf } from './outlook'
import { EXPERT_WEIGHTS } from './weights'

/** How many of the richest corners the expert weighs. */
const CANDIDATE_COUNT = 14

function bestLandNear(outlook: Outlook, income: ReadonlyAmounts, from: Corner): { prospect?: Prospect; gain: number } {
  const prospects = prospectsOf(outlook.island, outlook.seat, 3, [from]).filter(({ roadCount }) => roadCount >= 2)
  // The richest corners will be gone before anyone has a road to them.
  const gainOf = ({ corner, roadCount }: Prospect): number =>
    (gainAt(outlook, income, corner) * (total(pipsAt(outlook.island, corner)) > 9 ? 0.4 : 1)) / (roadCount - 1)
  const prospect = maxBy(prospects, gainOf)
  return { prospect, gain: prospect ? gainOf(prospect) : 0 }
}

function worthOfSite(outlook: Outlook, income: ReadonlyAmounts, corner: Corner): number {
  const land = bestLandNear(outlook, addTo(amounts(income), pipsAt(outlook.island, corner)), corner)
  return gainAt(outlook, income, corner) + outlook.weights.nearbyLand * land.gain
}

/** Richest first. */
function openSites({ island, places }: Outlook): Corner[] {
  const pipsOn = (corner: Corner): number => total(pipsAt(island, corner))
  return places.corners
    .filter((corner) => pipsOn(corner) > 3 && isOpenCorner(island, corner))
    .sort((left, right) => pipsOn(right) - pipsOn(left))
}

export function placeFirstSettlement(outlook: Outlook): IslandCommand | undefined {
  const { island, seat, player } = outlook
  // The first settlement is judged beside an average second one.
  const income =
    player.built.settlement === 0 ? amounts({ lumber: 2, brick: 2, wool: 2, grain: 2, ore: 2 }) : incomeOf(island, seat)
  const corner = maxBy(openSites(outlook), (site) => worthOfSite(outlook, income, site))
  return corner && { type: 'settlement-built', corner: corner.index }
}

function imagineSettled({ island, seat, random, weights }: Outlook, owner: number, corner: Corner): Outlook {
  const buildings = island.buildings.with(corner.index, { seat: owner, isCity: false })
  return lookOut({ ...island, buildings }, seat, random, weights)
}

function numbersAt({ board }: ReadonlyIsland, corners: Corner[]): number {
  return new Set(corners.flatMap(({ tiles }) => tiles.flatMap(({ index }) => board?.tiles[index]?.number ?? []))).size
}

function bestSecondSite(outlook: Outlook): { corner?: Corner; worth: number } {
  const { island, places, seat } = outlook
  const own = places.corners.filter(({ index }) => island.buildings[index]?.seat === seat)
  const income = incomeOf(island, seat)
  const worthOf = (corner: Corner): number =>
    worthOfSite(outlook, income, corner) +
    EXPERT_WEIGHTS.pip * total(pipsAt(island, corner)) +
    EXPERT_WEIGHTS.newNumber * numbersAt(island, [...own, corner])
  const corner = maxBy(openSites(outlook).slice(0, CANDIDATE_COUNT), worthOf)
  return { corner, worth: corner ? worthOf(corner) : 0 }
}

/** It picks its first corner with the second in mind, expecting those who come between to take the richest. */
export function placeSettlementPair(outlook: Outlook): IslandCommand | undefined {
  const { island, seat, player } = outlook
  const later = island.order.slice(island.order.indexOf(seat) + 1)
  function worthOfPair(first: Corner): number {
    let imagined = imagineSettled(outlook, seat, first)
    for (const other of [...later, ...later]) {
      const [richest] = openSites(imagined)
      if (richest) imagined = imagineSettled(imagined, other, richest)
    }
    const ownWorth = worthOfSite(outlook, amounts(), first) + EXPERT_WEIGHTS.pip * total(pipsAt(island, first))
    return ownWorth + bestSecondSite(imagined).worth
  }
  const corner =
    player.built.settlement === 0
      ? maxBy(openSites(outlook).slice(0, CANDIDATE_COUNT), worthOfPair)
      : bestSecondSite(outlook).corner
  return corner && { type: 'settlement-built', corner: corner.index }
}

export function placeFirstRoad(outlook: Outlook): IslandCommand | undefined {
  const { island, places, seat } = outlook
  const side = bestLandNear(outlook, incomeOf(island, seat), at(places.corners, island.turn.lastSettlement ?? 0))
    .prospect?.firstRoad
  return side && { type: 'road-built', side: side.index }
}
