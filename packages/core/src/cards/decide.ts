import type { Turn } from '../engine/game'
import { type Refusal, refuse } from '../protocol/refusal'
import type { TableCommand } from './commands'
import type { TableEvent } from './events'
import { addActionPoint, drawExtra, payActionPoint } from './moves/action-points'
import { annotateCard, flipCard, tapCards } from './moves/card-states'
import { answerAttack, checkLife, clearAttack, declareAttack, markLife, updateAttack } from './moves/combat'
import { openHand, showHand } from './moves/hand'
import { checkDeckHas, draw, endLook, reorderLook, shuffleDeck, startLook, updateLook } from './moves/looking'
import { moveCards, stackCards } from './moves/moving'
import { chooseFirstPlayer, selectDeck, settleHand } from './moves/setup'
import { type TableTurn, tableTurn } from './moves/table-turn'
import { advanceTo, endTurn, setPhase, startTurn } from './moves/turns'
import type { ReadonlyTable } from './table'
import { isLine } from './zones'

export function decide(table: ReadonlyTable, command: TableCommand, engineTurn: Turn<TableEvent>): Refusal | undefined {
  const turn = tableTurn(table, engineTurn)
  if (command.type === 'deck-selected') return selectDeck(turn, command)
  if (command.type === 'first-player-chosen') return chooseFirstPlayer(turn, command)
  if (table.stage === 'lobby' || table.stage === 'choosing') {
    return refuse('not-allowed', 'The cards have not been dealt', 'not-started')
  }
  const handSize = turn.side.zones.hand.length
  const refusal = decideMove(turn, command)
  if (refusal) return refusal
  const isToLine = command.type === 'cards-stacked' || ('zone' in command && isLine(command.zone))
  if (isToLine && turn.side.zones.hand.length < handSize) advanceTo(turn, 'main')
  updateLook(turn)
  updateAttack(turn)
}

type MoveCommand = Exclude<TableCommand, { type: 'deck-selected' | 'first-player-chosen' }>

function decideMove(turn: TableTurn, command: MoveCommand): Refusal | undefined {
  const { seat, random, emit } = turn
  switch (command.type) {
    case 'hand-kept':
    case 'hand-mulliganed':
      return settleHand(turn, command)
    case 'card-drawn':
      return checkDeckHas(turn, command.count) ?? draw(turn, command.count)
    case 'card-moved':
      return moveCards(turn, [command], command)
    case 'cards-moved':
      return moveCards(turn, command.cards, command)
    case 'cards-stacked':
      return stackCards(turn, command)
    case 'card-flipped':
      return flipCard(turn, command)
    case 'card-tapped':
      return tapCards(turn, [command.instanceId], command.isTapped)
    case 'cards-tapped':
      return tapCards(turn, command.instanceIds, command.isTapped)
    case 'card-annotated':
      return annotateCard(turn, command)
    case 'deck-shuffled':
      return shuffleDeck(turn)
    case 'look-started':
      return startLook(turn, command)
    case 'look-reordered':
      return reorderLook(turn, command)
    case 'look-ended':
      return endLook(turn)
    case 'hand-shown':
      return showHand(turn, command)
    case 'hand-opened':
      return openHand(turn, command)
    case 'action-point-added':
      return addActionPoint(turn)
    case 'action-point-paid':
      return payActionPoint(turn)
    case 'extra-card-drawn':
      return drawExtra(turn)
    case 'turn-started':
      return startTurn(turn, command)
    case 'turn-ended':
      return endTurn(turn, command)
    case 'phase-set':
      return setPhase(turn, command)
    case 'attack-declared':
      return declareAttack(turn, command)
    case 'attack-answered':
      return answerAttack(turn, command)
    case 'attack-cleared':
      return clearAttack(turn, command)
    case 'life-marked':
      return markLife(turn, command)
    case 'life-checked':
      return checkLife(turn)
    case 'coin-flipped':
      return void emit({ type: 'coin-flipped', seat, isHeads: random.below(2) === 0 })
    case 'die-rolled':
      return void emit({ type: 'die-rolled', seat, value: random.below(6) + 1 })
  }
}
