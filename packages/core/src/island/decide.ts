import type { Decision } from '../engine/game'
import { type Refusal, refuse } from '../protocol/refusal'
import type { IslandCommand } from './commands'
import type { IslandEvent } from './events'
import type { ReadonlyIsland } from './island'
import { build, buildRoad } from './moves/building'
import { buyCard, playKnight, playMonopoly, playPlenty, playRoadBuilding } from './moves/developments'
import type { IslandDecision } from './moves/island-decision'
import { answerOffer, confirmOffer, makeOffer, muteOffers, tradeWithBank, withdrawOffer } from './moves/trading'
import { checkForWin, discard, endTurn, moveRobber, rollDice } from './moves/turns'
import { topologyOf } from './topology'

export function decide(
  island: ReadonlyIsland,
  command: IslandCommand,
  engineDecision: Decision<IslandEvent>,
): Refusal | undefined {
  if (!island.board) return refuse('not-allowed', 'The game has not started', 'not-started')
  const decision = { ...engineDecision, island }
  return checkPlace(island, command) ?? decideMove(decision, command) ?? void checkForWin(decision)
}

/** The command's schema knows only the largest island. */
function checkPlace(island: ReadonlyIsland, command: IslandCommand): Refusal | undefined {
  const { tiles, corners, sides } = topologyOf(island)
  const isOff =
    ('tile' in command && command.tile >= tiles.length) ||
    ('corner' in command && command.corner >= corners.length) ||
    ('side' in command && command.side >= sides.length)
  return isOff ? refuse('invalid-command', 'This island has no such place') : undefined
}

function decideMove(decision: IslandDecision, command: IslandCommand): Refusal | undefined {
  switch (command.type) {
    case 'dice-rolled':
      return rollDice(decision)
    case 'turn-ended':
      return endTurn(decision, command)
    case 'road-built':
      return buildRoad(decision, command)
    case 'settlement-built':
    case 'city-built':
      return build(decision, command)
    case 'cards-discarded':
      return discard(decision, command)
    case 'robber-moved':
      return moveRobber(decision, command)
    case 'card-bought':
      return buyCard(decision)
    case 'knight-played':
      return playKnight(decision)
    case 'road-building-played':
      return playRoadBuilding(decision)
    case 'plenty-played':
      return playPlenty(decision, command)
    case 'monopoly-played':
      return playMonopoly(decision, command)
    case 'bank-traded':
      return tradeWithBank(decision, command)
    case 'trade-offered':
      return makeOffer(decision, command)
    case 'offers-muted':
      return muteOffers(decision, command)
    case 'offer-answered':
      return answerOffer(decision, command)
    case 'offer-confirmed':
      return confirmOffer(decision, command)
    case 'offer-withdrawn':
      return withdrawOffer(decision, command)
  }
}
