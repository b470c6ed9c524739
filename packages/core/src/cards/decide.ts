import type { Decision } from '../engine/game'
import { type Refusal, refuse } from '../protocol/refusal'
import type { TableCommand } from './commands'
import type { TableEvent } from './events'
import { addActionPoint, drawExtra, payActionPoint } from './moves/action-points'
import { annotateCard, flipCard, tapCards } from './moves/card-states'
import { answerAttack, checkLife, clearAttack, declareAttack, markLife, updateAttack } from './moves/combat'
import { answerEffect, clearEffect, updateEffects, useEffect } from './moves/effects'
import { openHand, showHand } from './moves/hand'
import { checkDeckHas, draw, endLook, reorderLook, shuffleDeck, startLook, updateLook } from './moves/looking'
import { moveCards, readCardsBeneath, reorderStack, stackCards } from './moves/moving'
import { chooseFirstPlayer, selectDeck, settleHand } from './moves/setup'
import { type TableDecision, tableDecision } from './moves/table-decision'
import { advanceTo, endTurn, setPhase, startTurn } from './moves/turns'
import type { ReadonlyTable } from './table'
import { isLine } from './zones'

export function decide(
  table: ReadonlyTable,
  command: TableCommand,
  engineDecision: Decision<TableEvent>,
): Refusal | undefined {
  const decision = tableDecision(table, engineDecision)
  if (command.type === 'deck-selected') return selectDeck(decision, command)
  if (command.type === 'first-player-chosen') return chooseFirstPlayer(decision, command)
  if (table.stage === 'lobby' || table.stage === 'choosing') {
    return refuse('not-allowed', 'The cards have not been dealt', 'not-started')
  }
  const handSize = decision.side.zones.hand.length
  const refusal = decideMove(decision, command)
  if (refusal) return refusal
  const isToLine = command.type === 'cards-stacked' || ('zone' in command && isLine(command.zone))
  if (isToLine && decision.side.zones.hand.length < handSize) advanceTo(decision, 'main')
  updateLook(decision)
  updateAttack(decision)
  updateEffects(decision)
  readCardsBeneath(decision)
}

type MoveCommand = Exclude<TableCommand, { type: 'deck-selected' | 'first-player-chosen' }>

function decideMove(decision: TableDecision, command: MoveCommand): Refusal | undefined {
  const { seat, random, emit } = decision
  switch (command.type) {
    case 'hand-kept':
    case 'hand-mulliganed':
      return settleHand(decision, command)
    case 'card-drawn':
      return checkDeckHas(decision, command.count) ?? draw(decision, command.count)
    case 'card-moved':
      return moveCards(decision, [command], command)
    case 'cards-moved':
      return moveCards(decision, command.cards, command)
    case 'cards-stacked':
      return stackCards(decision, command)
    case 'stack-reordered':
      return reorderStack(decision, command)
    case 'card-flipped':
      return flipCard(decision, command)
    case 'card-tapped':
      return tapCards(decision, [command.instanceId], command.isTapped)
    case 'cards-tapped':
      return tapCards(decision, command.instanceIds, command.isTapped)
    case 'card-annotated':
      return annotateCard(decision, command)
    case 'deck-shuffled':
      return shuffleDeck(decision)
    case 'look-started':
      return startLook(decision, command)
    case 'look-reordered':
      return reorderLook(decision, command)
    case 'look-ended':
      return endLook(decision)
    case 'hand-shown':
      return showHand(decision, command)
    case 'hand-opened':
      return openHand(decision, command)
    case 'action-point-added':
      return addActionPoint(decision)
    case 'action-point-paid':
      return payActionPoint(decision)
    case 'extra-card-drawn':
      return drawExtra(decision)
    case 'turn-started':
      return startTurn(decision, command)
    case 'turn-ended':
      return endTurn(decision, command)
    case 'phase-set':
      return setPhase(decision, command)
    case 'attack-declared':
      return declareAttack(decision, command)
    case 'attack-answered':
      return answerAttack(decision, command)
    case 'attack-cleared':
      return clearAttack(decision, command)
    case 'life-marked':
      return markLife(decision, command)
    case 'life-checked':
      return checkLife(decision)
    case 'effect-used':
      return useEffect(decision, command)
    case 'effect-answered':
      return answerEffect(decision, command)
    case 'effect-cleared':
      return clearEffect(decision, command)
    case 'coin-flipped':
      return void emit({ type: 'coin-flipped', seat, isHeads: random.below(2) === 0 })
    case 'die-rolled':
      return void emit({ type: 'die-rolled', seat, value: random.below(6) + 1 })
  }
}
