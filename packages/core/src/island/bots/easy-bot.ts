import type { IslandCommand } from '../commands'
import { amounts, PRICES, total } from '../resources'
import { checkSupply, sitesFor } from '../rules/checks'
import { legalMoves } from '../rules/legal-moves'
import { at, CORNERS, TILES } from '../topology'
import { anyOf, best, type Outlook, pipsAt, prospectsOf } from './outlook'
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

function spendSurplus(outlook: Outlook): IslandCommand | undefined {
  const { island, seat } = outlook
  const piece = (['settlement', 'city'] as const).find(
    (kind) => !checkSupply(island, seat, kind) && sitesFor(island, seat, kind).length > 0,
  )
  return tradeToward(outlook, PRICES[piece ?? 'road'])
}

/** A beginner: it buys whatever it can afford, likes good numbers, and plans nothing. */
export const easyBot: Strategy = {
  takeTurn(outlook) {
    const { island, seat, random } = outlook
    const moves = legalMoves(island, seat)
    const ofType = (type: IslandCommand['type']): IslandCommand[] => moves.filter((move) => move.type === type)
    if (island.turn.phase === 'robber') {
      const isHarmless = (move: IslandCommand): boolean =>
        'tile' in move && at(TILES, move.tile).corners.every(({ index }) => island.buildings[index]?.seat !== seat)
      return anyOf(moves.filter(isHarmless), random)
    }
    const liked = LIKINGS.map(ofType).find((choices) => choices.length > 0)
    const appeal = (move: IslandCommand): number =>
      ('corner' in move ? total(pipsAt(island, at(CORNERS, move.corner))) : 0) + random.below(7)
    if (liked) return best(liked, appeal)
    const roads = ofType('road-built')
    const hasSite =
      island.turn.phase === 'main' &&
      roads.length > 0 &&
      prospectsOf(island, seat, 0).length > 0 &&
      !checkSupply(island, seat, 'settlement')
    return (
      (hasSite ? undefined : anyOf(roads, random)) ?? (island.turn.phase === 'main' ? spendSurplus(outlook) : undefined)
    )
  },
  discard: (outlook) => discardKeeping(outlook, amounts()),
  likesTrade: (_, { gives, gets }) => total(gets) >= total(gives),
}
