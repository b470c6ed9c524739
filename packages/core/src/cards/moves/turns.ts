import { type Refusal, refuse } from '../../protocol/refusal'
import type { ReadonlyCard } from '../card'
import type { CommandOf } from '../commands'
import { cardsIn, type Phase, PHASES, type ReadonlySide } from '../table'
import { LINES } from '../zones'
import { actionPointsOnTurn, addActionPoint } from './action-points'
import { draw } from './looking'
import { isOnField, isRefusal, ownCards, type TableTurn } from './table-turn'
import { transfer } from './transfer'

export function fieldCards(side: ReadonlySide): ReadonlyCard[] {
  return LINES.flatMap((line) => cardsIn(side.zones[line])).filter(isOnField)
}

/** At a table for one, the absent opponent's turns are skipped. */
export function passTurn({ table, now, emit }: TableTurn): void {
  const seatOn = (turnNumber: number): number => ((table.firstSeat ?? 0) + turnNumber - 1) % 2
  const next = (table.turn?.number ?? 0) + 1
  const number = seatOn(next) < table.seats.length ? next : next + 1
  emit({ type: 'turn-passed', turn: { number, seat: seatOn(number), phase: 'start', isStarted: false, since: now } })
}

function checkTurn({ table: { turn }, seat }: TableTurn, turnNumber: number): Refusal | undefined {
  if (turn?.number !== turnNumber) return refuse('outdated', 'That turn is not the current one')
  if (turn.seat !== seat) return refuse('not-allowed', 'It is your opponent’s turn', 'not-your-turn')
}

function stand({ seat, emit }: TableTurn, cards: ReadonlyCard[]): void {
  for (const { instanceId, marks } of cards.filter(({ isTapped }) => isTapped)) {
    if (marks?.staysResting) emit({ type: 'card-annotated', seat, instanceId, marks: { staysResting: false } })
    else emit({ type: 'card-tapped', seat, instanceId, isTapped: false })
  }
}

function lapse({ table, emit }: TableTurn, mark: 'bpThisTurn' | 'bpUntilNextTurn', onlySeat?: number): void {
  table.seats.forEach((side, seat) => {
    if (seat !== (onlySeat ?? seat)) return
    for (const { instanceId, marks } of fieldCards(side)) {
      if (marks?.[mark]) emit({ type: 'card-annotated', seat, instanceId, marks: { [mark]: 0 } })
    }
  })
}

export function startTurn(turn: TableTurn, { turnNumber }: CommandOf<'turn-started'>): Refusal | undefined {
  const { table, seat, side, emit } = turn
  const refusal = checkTurn(turn, turnNumber)
  if (refusal) return refusal
  if (table.turn?.isStarted) return refuse('outdated', 'That turn has already started')
  emit({ type: 'turn-started', seat })
  lapse(turn, 'bpUntilNextTurn', seat)
  stand(turn, [...fieldCards(side), ...cardsIn(side.zones.actionPoints)])
  while (side.actionPointsAdded < actionPointsOnTurn(turnNumber)) addActionPoint(turn)
  if (turnNumber > 1) draw(turn, 1)
}

export function endTurn(turn: TableTurn, { turnNumber, removedIds }: CommandOf<'turn-ended'>): Refusal | undefined {
  const { table, seat, side, emit } = turn
  const removed =
    checkTurn(turn, turnNumber) ??
    ownCards(
      turn,
      removedIds.map((instanceId) => ({ instanceId })),
    )
  if (isRefusal(removed)) return removed
  if (removed.some(({ zone }) => zone !== 'hand')) return refuse('outdated', 'A card to remove is no longer in hand')
  for (const card of removed) transfer(turn, card, { zone: 'removal' })
  emit({ type: 'turn-ended', seat })
  stand(turn, fieldCards(side))
  lapse(turn, 'bpThisTurn')
  if (table.attack) emit({ type: 'attack-cleared' })
  passTurn(turn)
}

export function setPhase(turn: TableTurn, { turnNumber, phase }: CommandOf<'phase-set'>): Refusal | undefined {
  return checkTurn(turn, turnNumber) ?? void turn.emit({ type: 'phase-set', seat: turn.seat, phase })
}

/** Playing a card or attacking says which phase it is, which saves a click. */
export function advanceTo({ table: { turn }, seat, emit }: TableTurn, phase: Phase): void {
  if (turn?.seat !== seat || !turn.isStarted || PHASES.indexOf(turn.phase) >= PHASES.indexOf(phase)) return
  emit({ type: 'phase-set', seat, phase })
}
