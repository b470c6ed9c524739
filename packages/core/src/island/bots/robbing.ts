import { maxBy, sumBy } from 'es-toolkit'
import type { Seat } from '../../protocol/room'
import type { IslandCommand } from '../commands'
import { publicPoints } from '../rules/awards'
import { checkCardPlay } from '../rules/checks'
import { robberMoves } from '../rules/legal-moves'
import { payoutOf, pipsOf } from '../rules/production'
import { at } from '../topology'
import type { Outlook } from './outlook'

/** The threats of those who have built around a tile, each counted once for every card that the tile pays them. */
export function threatAround({ island, places }: Outlook, tile: number, threatOf: (owner: Seat) => number): number {
  return sumBy(at(places.tiles, tile).corners, ({ index }) => {
    const building = island.buildings[index]
    return building ? threatOf(building.seat) * payoutOf(building) : 0
  })
}

/** Blocks the most of the leaders' income and none of its own, and robs whoever is ahead. */
export function robLeader(outlook: Outlook): IslandCommand | undefined {
  const { island, seat } = outlook
  const threats = island.players.map((player, other) =>
    other === seat ? -20 : publicPoints(island, other) + player.cards.length / 2,
  )
  return maxBy(robberMoves(island, seat), ({ tile, victim }) => {
    const blocked = threatAround(outlook, tile, (owner) => at(threats, owner))
    return (
      blocked * pipsOf(island.board?.tiles[tile]?.number ?? null) + (victim === null ? 0 : 40 + 3 * at(threats, victim))
    )
  })
}

function isRobbed({ island, places, seat }: Outlook): boolean {
  return (
    island.board?.tiles[island.robber]?.number !== null &&
    at(places.tiles, island.robber).corners.some(({ index }) => island.buildings[index]?.seat === seat)
  )
}

/** Before the roll, a knight drives the robber off the bot's own land in time for it to pay. */
export function driveRobberOff(outlook: Outlook): IslandCommand | undefined {
  const canPlay = isRobbed(outlook) && !checkCardPlay(outlook.island, outlook.seat, 'knight')
  return canPlay ? { type: 'knight-played' } : undefined
}
