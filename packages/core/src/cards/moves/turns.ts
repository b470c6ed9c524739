import { type Refusal, refuse } from '../../protocol/refusal'
import type { ReadonlyCard } from '../card'
import type { CommandOf } from '../commands'
import { type Duration, lapsedMarks, NO_MARKS } from '../marks'
import { cardsIn, fieldCards, type Phase, PHASES } from '../table'
import { actionPointsOnTurn, addActionPoint } from './action-points'
import { tapCard } from './card-states'
import { lapseArrows } from './effects'
import { closeLook, draw } from './looking'
import { everySide, isRefusal, ownCardsById, type TableDecision } from './table-decision'
import { transfer } from './transfer'

/** At a table for one, the absent opponent's turns are skipped. */
export function passTurn({ table, now, emit }: TableDecision): void {
  const seatOn = (turnNumber: number): number => ((table.firstSeat ?? 0) + turnNumber - 1) % 2
  const next = (table.turn?.number ?? 0) + 1
  const number = seatOn(next) < table.seats.length ? next : next + 1
  const untouched = { isStarted: false, hasDrawn: false, hasDrawnExtra: false, hasMissedDraw: false }
  emit({ type: 'turn-passed', turn: { number, seat: seatOn(number), phase: 'start', ...untouched, since: now } })
}

function checkTurn({ table: { turn }, seat }: TableDecision, turnNumber: number): Refusal | undefined {
  if (turn?.number !== turnNumber) return refuse('outdated', 'That turn is not the current one')
  if (turn.seat !== seat) return refuse('not-allowed', 'It is your opponent’s turn', 'not-your-turn')
}

function stand(decision: TableDecision, cards: ReadonlyCard[]): void {
  for (const card of cards) if (card.isTapped) tapCard(decision, card, false)
}

function lapseMarks({ seat, side, emit }: TableDecision, duration: Duration): void {
  for (const { instanceId, marks = NO_MARKS } of fieldCards(side)) {
    const lapsed = lapsedMarks(marks, duration)
    if (Object.keys(lapsed).length > 0) emit({ type: 'card-annotated', seat, instanceId, marks: lapsed })
  }
}

/** What was left half done must not meet the next turn. */
function tidyUp(decision: TableDecision): void {
  const { table, seat: by, emit } = decision
  closeLook(decision)
  lapseArrows(decision)
  if (table.attack) emit({ type: 'attack-cleared' })
  for (const { seat, side } of everySide(decision)) {
    for (const index of side.markedLife) emit({ type: 'life-marked', seat, by, index, isMarked: false })
  }
}

export function startTurn(decision: TableDecision, { turnNumber }: CommandOf<'turn-started'>): Refusal | undefined {
  const { table, seat, side, emit } = decision
  const refusal = checkTurn(decision, turnNumber)
  if (refusal) return refusal
  if (table.turn?.isStarted) return refuse('outdated', 'That turn has already started')
  emit({ type: 'turn-started', seat })
  lapseMarks(decision, 'untilNextTurn')
  stand(decision, [...fieldCards(side), ...cardsIn(side.zones.actionPoints)])
  while (side.actionPointsAdded < actionPointsOnTurn(turnNumber)) addActionPoint(decision)
  if (turnNumber === 1 || table.turn?.hasDrawn) return
  if (side.zones.deck.length === 0) emit({ type: 'draw-missed', seat })
  else draw(decision, 1)
}

export function endTurn(
  decision: TableDecision,
  { turnNumber, removedIds }: CommandOf<'turn-ended'>,
): Refusal | undefined {
  const { seat, side, emit } = decision
  const removed = checkTurn(decision, turnNumber) ?? ownCardsById(decision, removedIds)
  if (isRefusal(removed)) return removed
  if (removed.some(({ zone }) => zone !== 'hand')) return refuse('outdated', 'A card to remove is no longer in hand')
  for (const card of removed) transfer(decision, card, { zone: 'removal' })
  emit({ type: 'turn-ended', seat })
  stand(decision, fieldCards(side))
  for (const player of everySide(decision)) lapseMarks(player, 'thisTurn')
  tidyUp(decision)
  passTurn(decision)
}

export function setPhase(decision: TableDecision, { turnNumber, phase }: CommandOf<'phase-set'>): Refusal | undefined {
  return checkTurn(decision, turnNumber) ?? void decision.emit({ type: 'phase-set', seat: decision.seat, phase })
}

/** Playing a card or attacking says which phase it is, which saves a click. */
export function advanceTo({ table: { turn }, seat, emit }: TableDecision, phase: Phase): void {
  if (turn?.seat !== seat || PHASES.indexOf(turn.phase) >= PHASES.indexOf(phase)) return
  emit({ type: 'phase-set', seat, phase })
}
