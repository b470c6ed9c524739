import { type Game, type ResourceName, SPECTATORS } from '../engine/game'
import { refuse } from '../protocol/refusal'
import type { Seat } from '../protocol/room'
import { commandSchema, type TableCommand } from './commands'
import { decide } from './decide'
import { eventSchema, type TableEvent } from './events'
import { evolve } from './evolve'
import { fillIn } from './fill-in'
import { startGame } from './moves/setup'
import { tableDecision } from './moves/table-decision'
import { findFacts } from './record-facts'
import { redact, viewTable } from './secrecy'
import { relaySignal, signalSchema, type TableSignal } from './signals'
import {
  copyDeck,
  emptyTable,
  opponentOf,
  optionsSchema,
  type ReadonlyTable,
  sideOf,
  type Table,
  type TableOptions,
  tableSchema,
} from './table'
import { prepareRewind, undoPolicy } from './undo'
import { upgrades } from './upgrades'

function awaitedSeats({ stage, seats, chooser, turn, attack, effects }: ReadonlyTable): Seat[] {
  if (stage === 'choosing' && chooser !== null) return [chooser]
  if (stage === 'mulligan') return [...seats.keys()].filter((seat) => !seats[seat]?.hasSettledHand)
  const asked = new Set(effects.filter(({ ask }) => ask).map(({ seat }) => opponentOf(seat)))
  if (asked.size > 0) return [...asked]
  const checking = [...seats.keys()].filter((seat) => seats[seat]?.markedLife.length)
  if (checking.length > 0) return checking
  if (attack && !attack.isAnswered && attack.targetId === null && seats.length > 1) return [opponentOf(attack.seat)]
  return turn ? [turn.seat] : []
}

function rematch(finished: ReadonlyTable, winners: readonly Seat[]): Table {
  const table = emptyTable(finished.seats.length)
  table.seats.forEach((side, seat) => {
    side.deck = copyDeck(sideOf(finished, seat))
    side.deckId = sideOf(finished, seat).deckId
    side.hasDeck = side.deck !== null
  })
  const [winner] = winners
  if (winner !== undefined && winners.length < table.seats.length) table.chooser = opponentOf(winner)
  return table
}

function needs(command: TableCommand): ResourceName | undefined {
  if (command.type === 'deck-selected') return { kind: 'deck', id: command.deckId }
  return command.type === 'hand-opened' ? SPECTATORS : undefined
}

export const cardsGame: Game<Table, TableCommand, TableEvent, TableOptions, TableSignal> = {
  id: 'cards',
  seats: { min: 2, max: 2 },
  schemas: {
    options: optionsSchema,
    command: commandSchema,
    event: eventSchema,
    state: tableSchema,
    signal: signalSchema,
  },
  format: { version: 3, upgrades },

  create: (_options, seatCount) => emptyTable(seatCount),
  checkReady: (table, seat) =>
    sideOf(table, seat).hasDeck ? undefined : refuse('not-allowed', 'Choose a deck first', 'no-deck'),
  vacate: (_table, { seat, emit }) => emit({ type: 'deck-cleared', seat }),
  setUpOf(table, seat) {
    const { deckId } = sideOf(table, seat)
    return deckId === null ? undefined : { type: 'deck-selected', deckId }
  },
  start: (table, decision, { playerIds, options, isLaterInMatch }) =>
    startGame(tableDecision(table, decision), playerIds, isLaterInMatch ? 'toss-choice' : options.firstPlayer),
  rematch,

  needs,
  decide,
  evolve,
  view: viewTable,
  redact,
  guestOf: ({ seats }, playerId) =>
    seats.flatMap(({ handGuests }, seat) => (handGuests.some((guest) => guest.playerId === playerId) ? [seat] : [])),
  // A card's trigger can bring the last life card back, so the table never ends a game: its players do.
  status: (table) => ({ awaited: awaitedSeats(table), winners: null }),
  findFacts,

  matches: {
    turnOf: ({ turn }) => turn?.number ?? 0,
    tiebreaksOf: ({ seats }) =>
      (['life', 'deck'] as const).map((name) => ({ name, figures: seats.map(({ zones }) => zones[name].length) })),
    // The deck is the one that was entered, and a hand shown to a friend would be coached.
    isCasual: ({ type }) => type === 'deck-selected' || type === 'hand-opened',
  },

  undoPolicy,
  prepareRewind,
  fillIn,
  relaySignal,
}
