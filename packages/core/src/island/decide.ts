import type { Turn } from '../engine/game'
import { type Refusal, refuse } from '../protocol/refusal'
import type { IslandCommand } from './commands'
import type { IslandEvent } from './events'
import type { ReadonlyIsland } from './island'
import { build, buildRoad } from './moves/building'
import { buyCard, playKnight, playMonopoly, playPlenty, playRoadBuilding } from './moves/developments'
import type { IslandTurn } from './moves/island-turn'
import { answerOffer, confirmOffer, makeOffer, tradeWithBank, withdrawOffer } from './moves/trading'
import { checkForWin, discard, endTurn, moveRobber, rollDice } from './moves/turns'

export function decide(
  island: ReadonlyIsland,
  command: IslandCommand,
  { seat, now, random, resource, emit }: Turn<IslandEvent>,
): Refusal | undefined {
  if (!island.board) return refuse('not-allowed', 'The game has not started', 'not-started')
  const turn = { island, seat, now, random, resource, emit }
  return decideMove(turn, command) ?? void checkForWin(turn)
}

function decideMove(turn: IslandTurn, command: IslandCommand): Refusal | undefined {
  switch (command.type) {
    case 'dice-rolled':
      return rollDice(turn)
    case 'turn-ended':
      return endTurn(turn, command)
    case 'road-built':
      return buildRoad(turn, command)
    case 'settlement-built':
    case 'city-built':
      return build(turn, command)
    case 'cards-discarded':
      return discard(turn, command)
    case 'robber-moved':
      return moveRobber(turn, command)
    case 'card-bought':
      return buyCard(turn)
    case 'knight-played':
      return playKnight(turn)
    case 'road-building-played':
      return playRoadBuilding(turn)
    case 'plenty-played':
      return playPlenty(turn, command)
    case 'monopoly-played':
      return playMonopoly(turn, command)
    case 'bank-traded':
      return tradeWithBank(turn, command)
    case 'trade-offered':
      return makeOffer(turn, command)
    case 'offer-answered':
      return answerOffer(turn, command)
    case 'offer-confirmed':
      return confirmOffer(turn, command)
    case 'offer-withdrawn':
      return withdrawOffer(turn, command)
  }
}
