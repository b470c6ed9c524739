import type { IslandCommand } from '../commands'
import { publicPoints } from '../rules/awards'
import { robberMoves } from '../rules/legal-moves'
import { pipsOf } from '../rules/production'
import { at } from '../topology'
import { best, type Outlook } from './outlook'

/** Blocks the most of the leaders' income and none of its own, and robs whoever is ahead. */
export function robLeader({ island, places, seat }: Outlook): IslandCommand | undefined {
  const threats = island.players.map((player, other) =>
    other === seat ? -20 : publicPoints(island, other) + player.cards.length / 2,
  )
  return best(robberMoves(island, seat), ({ tile, victim }) => {
    const blocked = at(places.tiles, tile).corners.reduce((sum, { index }) => {
      const building = island.buildings[index]
      return building ? sum + at(threats, building.seat) * (building.isCity ? 2 : 1) : sum
    }, 0)
    return (
      blocked * pipsOf(island.board?.tiles[tile]?.number ?? null) + (victim === null ? 0 : 40 + 3 * at(threats, victim))
    )
  })
}

export function isRobbed({ island, places, seat }: Outlook): boolean {
  return (
    island.board?.tiles[island.robber]?.number !== null &&
    at(places.tiles, island.robber).corners.some(({ index }) => island.buildings[index]?.seat === seat)
  )
}
