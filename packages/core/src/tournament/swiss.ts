// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- a declaration of a package cannot be imported
/// <reference path="./edmonds-blossom.d.ts" />
import findHeaviestMatching from 'edmonds-blossom-fixed'
import { type Random, shuffled } from '../engine/random'
import { type Standing, standingsOf } from './standings'
import type { Pairing, Tournament } from './tournament'

/** How bad it is, in one respect, to pair two players, or with no second to give the first a bye. A whole number. */
type Fault = (player: Standing, opponent: Standing | undefined) => number

/** The gravest first. */
function faultsOf({ rounds }: Tournament, players: Standing[]): Fault[] {
  const timesMet = new Map(players.map(({ playerId }) => [playerId, new Map<string, number>()]))
  for (const { playerIds } of rounds.flat()) {
    for (const counts of playerIds.flatMap((playerId) => timesMet.get(playerId) ?? [])) {
      for (const playerId of playerIds) counts.set(playerId, (counts.get(playerId) ?? 0) + 1)
    }
  }
  const lastPlace = Math.max(...players.map(({ place }) => place))
  const mostPoints = Math.max(...players.map(({ points }) => points))
  const isLeader = ({ points }: Standing): boolean => points === mostPoints

  const rematch: Fault = ({ playerId }, opponent) => (opponent && timesMet.get(playerId)?.get(opponent.playerId)) ?? 0
  const secondBye: Fault = (player, opponent) => (opponent ? 0 : player.byes)
  const highBye: Fault = (player, opponent) => (opponent ? 0 : lastPlace - player.place)
  const leadersApart: Fault = (player, opponent) => (opponent && isLeader(player) !== isLeader(opponent) ? 1 : 0)
  // Squared, so that two small gaps are better than one large one.
  const pointsApart: Fault = (player, opponent) => (opponent ? (player.points - opponent.points) ** 2 : 0)
  return [rematch, secondBye, highBye, leadersApart, pointsApart]
}

/** For each player, the index of their opponent. An index past the last player is the bye. */
function matchPlayers(players: Standing[], faults: Fault[]): number[] {
  const pairCount = Math.ceil(players.length / 2)
  const edges = players.flatMap((player, from) =>
    Array.from({ length: 2 * pairCount - from - 1 }, (_, step) => ({ player, from, to: from + step + 1, cost: 0 })),
  )
  // One unit of a fault costs more than all the lesser faults of a whole round together.
  let unit = 1
  for (const fault of faults.toReversed()) {
    let worstPair = 0
    let worstBye = 0
    for (const edge of edges) {
      const opponent = players[edge.to]
      const amount = fault(edge.player, opponent)
      edge.cost += amount * unit
      if (opponent) worstPair = Math.max(worstPair, amount)
      else worstBye = Math.max(worstBye, amount)
    }
    unit *= worstPair * pairCount + worstBye + 1
  }
  const highestCost = edges.reduce((highest, { cost }) => Math.max(highest, cost), 0)
  return findHeaviestMatching(
    edges.map(({ from, to, cost }) => [from, to, highestCost + 1 - cost]),
    true,
  )
}

/** The best pairing that there is, by `faultsOf`; among equals, one at random. The leaders get the first tables. */
export function pairSwiss(tournament: Tournament, random: Random): Pairing[] {
  const ranked = standingsOf(tournament).filter(({ isDropped }) => !isDropped)
  const players = shuffled(ranked, random)
  const partners = matchPlayers(players, faultsOf(tournament, players))
  const pairs = ranked.flatMap((player, rank) => {
    const opponent = players[partners[players.indexOf(player)] ?? -1]
    if (!opponent) return [[player.playerId]]
    return ranked.indexOf(opponent) > rank ? [[player.playerId, opponent.playerId]] : []
  })
  return pairs.sort((one, other) => other.length - one.length).map((playerIds, at) => ({ table: at + 1, playerIds }))
}
