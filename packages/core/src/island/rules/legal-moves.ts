import type { Seat } from '../../protocol/room'
import type { CommandOf, IslandCommand } from '../commands'
import { handOf, type ReadonlyIsland } from '../island'
import { addTo, type Amounts, covers, only, RESOURCES } from '../resources'
import { at } from '../topology'
import { checkCardPlay, checkPurchase, plentySize, sitesFor } from './checks'
import { tradeRates } from './production'
import { robberTiles, victimsAt } from './robber'

export function plentyChoices(island: ReadonlyIsland): Amounts[] {
  const choices = RESOURCES.flatMap((first, index) =>
    plentySize(island) === 1 ? [only(first)] : RESOURCES.slice(index).map((second) => addTo(only(first), only(second))),
  )
  return choices.filter((cards) => covers(island.bank, cards))
}

export function robberMoves(island: ReadonlyIsland, seat: Seat): CommandOf<'robber-moved'>[] {
  const moves: CommandOf<'robber-moved'>[] = []
  for (const tile of robberTiles(island, seat)) {
    const victims = victimsAt(island, seat, tile)
    if (victims.length === 0) moves.push({ type: 'robber-moved', tile: tile.index, victim: null })
    for (const victim of victims) moves.push({ type: 'robber-moved', tile: tile.index, victim })
  }
  return moves
}

function addCardPlays(moves: IslandCommand[], island: ReadonlyIsland, seat: Seat): void {
  if (!checkCardPlay(island, seat, 'knight')) moves.push({ type: 'knight-played' })
  if (!checkCardPlay(island, seat, 'roadBuilding')) moves.push({ type: 'road-building-played' })
  if (!checkCardPlay(island, seat, 'plenty'))
    for (const cards of plentyChoices(island)) moves.push({ type: 'plenty-played', cards })
  if (!checkCardPlay(island, seat, 'monopoly'))
    for (const resource of RESOURCES) moves.push({ type: 'monopoly-played', resource })
}

function addPurchases(moves: IslandCommand[], island: ReadonlyIsland, seat: Seat): void {
  if (!checkPurchase(island, seat, 'road'))
    for (const side of sitesFor(island, seat, 'road')) moves.push({ type: 'road-built', side })
  if (!checkPurchase(island, seat, 'settlement'))
    for (const corner of sitesFor(island, seat, 'settlement')) moves.push({ type: 'settlement-built', corner })
  if (!checkPurchase(island, seat, 'city'))
    for (const corner of sitesFor(island, seat, 'city')) moves.push({ type: 'city-built', corner })
  if (!checkPurchase(island, seat, 'card')) moves.push({ type: 'card-bought' })
}

function addBankTrades(moves: IslandCommand[], island: ReadonlyIsland, seat: Seat): void {
  const [hand, rates] = [handOf(island, seat), tradeRates(island, seat)]
  for (const given of RESOURCES.filter((resource) => hand[resource] >= rates[resource])) {
    for (const got of RESOURCES) {
      if (got !== given && island.bank[got] > 0)
        moves.push({ type: 'bank-traded', give: only(given, rates[given]), get: only(got) })
    }
  }
}

/** Every move of the seat whose turn it is, with bank trades one card at a time. Discards and offers are too many to list. */
export function legalMoves(island: ReadonlyIsland, seat: Seat): IslandCommand[] {
  const { phase, number, seat: current } = island.turn
  if (seat !== current || phase === 'discard') return []
  if (phase === 'robber') return robberMoves(island, seat)
  const moves: IslandCommand[] = []
  if (at(island.players, seat).cards.length > 0) addCardPlays(moves, island, seat)
  if (phase === 'roll') moves.push({ type: 'dice-rolled' })
  else addPurchases(moves, island, seat)
  if (phase === 'main') addBankTrades(moves, island, seat)
  if (phase === 'main' || phase === 'building') moves.push({ type: 'turn-ended', turnNumber: number })
  return moves
}
