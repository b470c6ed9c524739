import { type Refusal, refuse } from '../../protocol/refusal'
import type { ReadonlyCard } from '../card'
import type { CommandOf } from '../commands'
import { cardsIn, type Phase, PHASES, type ReadonlySide } from '../table'
import { LINES } from '../zones'
import { actionPointsOnTurn, addActionPoint } from './action-points'
import { draw } from './looking'
import { isOnField, isRefusal, ownCards, type TableDecision } from './table-decision'
import { transfer } from './transfer'

export function fieldCards(side: ReadonlySide): ReadonlyCard[] {
  return LINES.flatMap((line) => cardsIn(side.zones[line])).filter(isOnField)
}

/** At a table for one, the absent opponent's turns are skipped. */
export function passTurn({ table, now, emit }: TableDecision): void {
  const seatOn = (turnNumber: number): number => ((table.firstSeat ?? 0) + turnNumber - 1) % 2
  const next = (table.turn?.number ?? 0) + 1
  const number = seatOn(next) < table.seats.length ? next : next + 1
  emit({ type: 'turn-passed', turn: { number, seat: seatOn(number), phase: 'start', isStarted: false, since: now } })
}

function checkTurn({ table: { turn }, seat }: TableDecision, turnNumber: number): Refusal | undefined {
  if (turn?.number !== turnNumber) return refuse('outdated', 'That turn is not the current one')
  if (turn.seat !== seat) return refuse('not-allowed', 'It is your opponent’s turn', 'not-your-turn')
}

function stand({ seat, emit }: TableDecision, cards: ReadonlyCard[]): void {
  for (const { instanceId, marks } of cards.filter(({ isTapped }) => isTapped)) {
    if (marks?.staysResting) emit({ type: 'card-annotated', seat, instanceId, marks: { staysResting: false } })
    else emit({ type: 'card-tapped', seat, instanceId, isTapped: false })
  }
}

function lapse({ table, emit }: TableDecision, mark: 'bpThisTurn' | 'bpUntilNextTurn', onlySeat?: number): void {
  table.seats.forEach((side, seat) => {
    if (seat !== (onlySeat ?? seat)) return
    for (const { instanceId, marks } of fieldCards(side)) {
      if (marks?.[mark]) emit({ type: 'card-annotated', seat, instanceId, marks: { [mark]: 0 } })
    }
  })
}

export function startTurn(decision: TableDecision, { turnNumber }: CommandOf<'turn-started'>): Refusal | undefined {
  const { table, seat, side, emit } = decision
  const refusal = checkTurn(decision, turnNumber)
  if (refusal) return refusal
  if (table.turn?.isStarted) return refuse('outdated', 'That turn has already started')
  emit({ type: 'turn-started', seat })
  lapse(decision, 'bpUntilNextTurn', seat)
  stand(decision, [...fieldCards(side), ...cardsIn(side.zones.actionPoints)])
  while (side.actionPointsAdded < actionPointsOnTurn(turnNumber)) addActionPoint(decision)
  if (turnNumber > 1) draw(decision, 1)
}

export function endTurn(
  decision: TableDecision,
  { turnNumber, removedIds }: CommandOf<'turn-ended'>,
): Refusal | undefined {
  const { table, seat, side, emit } = decision
  const removed =
    checkTurn(decision, turnNumber) ??
    ownCards(
      decision,
      removedIds.map((instanceId) => ({ instanceId })),
    )
  if (isRefusal(removed)) return removed
  if (removed.some(({ zone }) => zone !== 'hand')) return refuse('outdated', 'A card to remove is no longer in hand')
  for (const card of removed) transfer(decision, card, { zone: 'removal' })
  emit({ type: 'turn-ended', seat })
  stand(decision, fieldCards(side))
  lapse(decision, 'bpThisTurn')
  if (table.attack) emit({ type: 'attack-cleared' })
  passTurn(decision)
}

export function setPhase(decision: TableDecision, { turnNumber, phase }: CommandOf<'phase-set'>): Refusal | undefined {
  return checkTurn(decision, turnNumber) ?? void decision.emit({ type: 'phase-set', seat: decision.seat, phase })
}

/** Playing a card or attacking says which phase it is, which saves a click. */
export function advanceTo({ table: { turn }, seat, emit }: TableDecision, phase: Phase): void {
  if (turn?.seat !== seat || !turn.isStarted || PHASES.indexOf(turn.phase) >= PHASES.indexOf(phase)) return
  emit({ type: 'phase-set', seat, phase })
}
