import { deepStrictEqual, ok } from 'node:assert/strict'
import { PIECE_SUPPLY } from '../island'
import { kitOf } from '../kit'
import { addTo, amounts, byResource, covers, total } from '../resources'
import { longestRoadOf } from '../rules/awards'

/** Throws unless everything that the state counts agrees with what lies on the board. */
export function checkInvariants(island) {
  const { players, buildings, roads, bank } = island
  const { topology, stock, deck } = kitOf(island)
  deepStrictEqual(
    players.reduce((sum, { hand }) => addTo(sum, hand), amounts(bank)),
    byResource(() => stock),
  )
  ok([bank, ...players.map(({ hand }) => hand)].every((cards) => Object.values(cards).every((count) => count >= 0)))
  const unplayed = [...island.deck, ...players.flatMap(({ cards }) => cards)]
  const countOf = (kind) => unplayed.filter((card) => card === kind).length
  deepStrictEqual(
    [countOf('knight') + players.reduce((sum, { knights }) => sum + knights, 0), countOf('victoryPoint')],
    [deck.knight, deck.victoryPoint],
  )
  ok(
    topology.corners.every(
      ({ index, exits }) => !buildings[index] || exits.every(({ corner }) => !buildings[corner.index]),
    ),
  )
  players.forEach(({ hand, handSize, built, roadLength, notes }, seat) => {
    ok(covers(hand, notes.surelyHeld))
    const own = buildings.filter((building) => building?.seat === seat)
    const city = own.filter(({ isCity }) => isCity).length
    deepStrictEqual(built, {
      road: roads.filter((owner) => owner === seat).length,
      settlement: own.length - city,
      city,
    })
    ok(Object.entries(built).every(([piece, count]) => count <= PIECE_SUPPLY[piece]))
    deepStrictEqual([handSize, roadLength], [total(hand), longestRoadOf(island, seat)])
  })
  if (island.longestRoad !== null)
    ok(players.every(({ roadLength }) => roadLength <= players[island.longestRoad].roadLength))
}
