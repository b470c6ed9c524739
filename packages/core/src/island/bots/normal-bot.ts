import { maxBy } from 'es-toolkit'
import type { IslandCommand } from '../commands'
import { covers, lacking, PRICES, type Purchase, type ReadonlyAmounts, RESOURCES, total } from '../resources'
import { checkCardPlay, checkSupply, sitesFor } from '../rules/checks'
import { at, type Corner } from '../topology'
import { handAfter } from './bargaining'
import { heldByOthers } from './counting'
import { type Outlook, pipsAt, prospectsOf } from './outlook'
import { driveRobberOff, robLeader } from './robbing'
import { discardKeeping, plentyToward, shortfall, tradeToward } from './shopping'
import type { Strategy } from './strategy'

interface Wish {
  purchase: Purchase
  command: IslandCommand
}

function richest({ island, places, seat }: Outlook, piece: 'settlement' | 'city'): Corner | undefined {
  return maxBy(
    sitesFor(island, seat, piece).map((index) => at(places.corners, index)),
    (corner) => total(pipsAt(island, corner)),
  )
}

function roadToLand({ island, places, seat }: Outlook): IslandCommand | undefined {
  const { phase, lastSettlement } = island.turn
  const from = phase === 'first-road' && lastSettlement !== null ? [at(places.corners, lastSettlement)] : undefined
  const prospects = prospectsOf(island, seat, 3, from).filter(({ firstRoad }) => firstRoad)
  const side = maxBy(prospects, ({ corner, roadCount }) => total(pipsAt(island, corner)) - 4 * roadCount)?.firstRoad
  return side && { type: 'road-built', side: side.index }
}

/** Always in the same order: a city, a settlement or a road toward one, a card. */
function wishesOf(outlook: Outlook): Wish[] {
  const { island, seat } = outlook
  const [city, settlement] = [richest(outlook, 'city'), richest(outlook, 'settlement')]
  const road = settlement || checkSupply(island, seat, 'settlement') ? undefined : roadToLand(outlook)
  const wishes: (Wish | undefined)[] = [
    city && { purchase: 'city', command: { type: 'city-built', corner: city.index } },
    settlement && { purchase: 'settlement', command: { type: 'settlement-built', corner: settlement.index } },
    road && { purchase: 'road', command: road },
    { purchase: 'card', command: { type: 'card-bought' } },
  ]
  return wishes.filter((wish) => wish !== undefined).filter(({ purchase }) => !checkSupply(island, seat, purchase))
}

function nearestPrice(outlook: Outlook): ReadonlyAmounts {
  return PRICES[
    maxBy(wishesOf(outlook), ({ purchase }) => -total(lacking(outlook.hand, PRICES[purchase])))?.purchase ?? 'road'
  ]
}

function playCard(outlook: Outlook): IslandCommand | undefined {
  const { island, seat } = outlook
  if (!checkCardPlay(island, seat, 'knight')) return { type: 'knight-played' }
  if (!checkCardPlay(island, seat, 'roadBuilding')) return { type: 'road-building-played' }
  if (!checkCardPlay(island, seat, 'plenty')) return plentyToward(outlook, nearestPrice(outlook))
  const resource = maxBy(RESOURCES, (wanted) => heldByOthers(outlook, wanted))
  return checkCardPlay(island, seat, 'monopoly') ? undefined : { type: 'monopoly-played', resource }
}

function shop(outlook: Outlook): IslandCommand | undefined {
  const { hand, rates } = outlook
  const wish = wishesOf(outlook).find(({ purchase }) => shortfall(hand, rates, PRICES[purchase]) <= 0)
  if (!wish) return undefined
  return covers(hand, PRICES[wish.purchase]) ? wish.command : tradeToward(outlook, PRICES[wish.purchase])
}

/** A casual player: it takes the best numbers, heads for free land, and trades when that completes a purchase. */
export const normalBot: Strategy = {
  takeTurn(outlook) {
    switch (outlook.island.turn.phase) {
      case 'first-settlement': {
        const corner = richest(outlook, 'settlement')
        return corner && { type: 'settlement-built', corner: corner.index }
      }
      case 'first-road':
      case 'free-roads':
        return roadToLand(outlook)
      case 'roll':
        return driveRobberOff(outlook)
      case 'robber':
        return robLeader(outlook)
      default:
        return playCard(outlook) ?? shop(outlook)
    }
  },
  discard: (outlook) => discardKeeping(outlook, nearestPrice(outlook)),
  appraise(outlook) {
    const price = nearestPrice(outlook)
    const missing = total(lacking(outlook.hand, price))
    return (trade) => {
      const gain = missing - total(lacking(handAfter(outlook.hand, trade), price))
      // It asks only for the last card that it needs, and one for one.
      if (gain > 0) return gain === missing && total(trade.give) === 1 ? 1 : 0.5
      return gain === 0 && total(trade.get) > total(trade.give) ? 0.5 : 0
    }
  },
}
