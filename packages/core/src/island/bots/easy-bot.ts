import { maxBy } from 'es-toolkit'
import type { IslandCommand } from '../commands'
import { amounts, covers, PRICES, type ReadonlyAmounts, total } from '../resources'
import { checkSupply, isFree, isOnOffer } from '../rules/checks'
import { legalMoves } from '../rules/legal-moves'
import { at } from '../topology'
import { handAfter } from './bargaining'
import { anyOf, type Outlook, pipsAt, prospectsOf } from './outlook'
import { discardKeeping, tradeToward } from './shopping'
import type { Strategy } from './strategy'

const LIKINGS: IslandCommand['type'][] = [
  'city-built',
  'settlement-built',
  'knight-played',
  'plenty-played',
  'monopoly-played',
  'road-building-played',
  'card-bought',
]

function nextPrice({ island, seat }: Outlook): ReadonlyAmounts {
  return PRICES[(['settlement', 'city'] as const).find((piece) => isOnOffer(island, seat, piece)) ?? 'road']
}

/** A beginner: it buys whatever it can afford, likes good numbers, and plans nothing. */
export const easyBot: Strategy = {
  takeTurn(outlook) {
    const { island, places, seat, random } = outlook
    const moves = legalMoves(island, seat)
    const ofType = (type: IslandCommand['type']): IslandCommand[] => moves.filter((move) => move.type === type)
    if (island.turn.phase === 'robber') {
      const isHarmless = (move: IslandCommand): boolean =>
        'tile' in move &&
        at(places.tiles, move.tile).corners.every(({ index }) => island.buildings[index]?.seat !== seat)
      return anyOf(moves.filter(isHarmless), random)
    }
    const liked = LIKINGS.map(ofType).find((choices) => choices.length > 0)
    const appeal = (move: IslandCommand): number =>
      ('corner' in move ? total(pipsAt(island, at(places.corners, move.corner))) : 0) + random.below(7)
    if (liked) return maxBy(liked, appeal)
    const roads = ofType('road-built')
    const hasSite =
      !isFree(island, 'road') &&
      roads.length > 0 &&
      prospectsOf(island, seat, 0).length > 0 &&
      !checkSupply(island, seat, 'settlement')
    return (hasSite ? undefined : anyOf(roads, random)) ?? tradeToward(outlook, nextPrice(outlook))
  },
  discard: (outlook) => discardKeeping(outlook, amounts()),
  appraise(outlook) {
    const [{ hand }, price] = [outlook, nextPrice(outlook)]
    return (trade) => (!covers(hand, price) && covers(handAfter(hand, trade), price) ? 1 : 0.5)
  },
}
