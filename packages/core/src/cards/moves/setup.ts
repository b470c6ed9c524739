import { shuffled } from '../../engine/random'
import { type Refusal, refuse } from '../../protocol/refusal'
import type { Seat } from '../../protocol/room'
import { newInstanceId, plainCard } from '../card'
import type { CommandOf } from '../commands'
import { deckSchema } from '../decks/deck'
import { expandEntries } from '../faces'
import { NOBODY } from '../readers'
import { cardsIn, OPENING_HAND_SIZE, opponentOf, STARTING_LIFE, type TableOptions } from '../table'
import { draw, shuffleDeck } from './looking'
import { type TableTurn, tableTurn } from './table-turn'
import { deal, transfer } from './transfer'
import { passTurn } from './turns'

export function selectDeck(
  { table, seat, resource, emit }: TableTurn,
  { deckId }: CommandOf<'deck-selected'>,
): Refusal | undefined {
  if (table.stage !== 'lobby') return refuse('not-allowed', 'A deck is chosen in the lobby', 'already-started')
  const deck = deckSchema.safeParse(resource).data
  if (!deck) return refuse('not-found', 'There is no deck with that id', 'deck-not-found')
  emit({ type: 'deck-selected', seat, deck, deckId })
}

function everySide(turn: TableTurn): TableTurn[] {
  return turn.table.seats.map((_, seat) => tableTurn(turn.table, turn, seat))
}

export function startGame(turn: TableTurn, playerIds: (string | null)[], { firstPlayer }: TableOptions): void {
  const { table, random, emit } = turn
  for (const { seat, side } of everySide(turn)) {
    const ownerId = playerIds[seat] ?? ''
    const faces = shuffled(expandEntries(side.deck?.cards ?? []), random)
    const cards = faces.map((face) => plainCard({ instanceId: newInstanceId(random), ownerId }, face, 'deck', NOBODY))
    emit({ type: 'deck-placed', seat, ownerId, cards })
  }
  if (typeof firstPlayer === 'number') dealHands(turn, firstPlayer, 'option')
  else if (table.chooser !== null) emit({ type: 'choice-given', seat: table.chooser, wasTossed: false })
  else if (firstPlayer === 'toss') dealHands(turn, random.below(2), 'toss')
  else emit({ type: 'choice-given', seat: random.below(table.seats.length), wasTossed: true })
}

function dealHands(turn: TableTurn, firstSeat: Seat, by: 'toss' | 'choice' | 'option'): void {
  turn.emit({ type: 'first-player-chosen', seat: firstSeat, by })
  for (const player of everySide(turn)) deal(player, OPENING_HAND_SIZE, 'hand')
}

export function chooseFirstPlayer(turn: TableTurn, { isFirst }: CommandOf<'first-player-chosen'>): Refusal | undefined {
  const { table, seat } = turn
  if (table.stage !== 'choosing') return refuse('outdated', 'The first player is not being chosen')
  if (table.chooser !== seat) return refuse('not-allowed', 'The choice is your opponent’s')
  dealHands(turn, isFirst ? seat : opponentOf(seat), 'choice')
}

export function settleHand(turn: TableTurn, { type }: CommandOf<'hand-kept' | 'hand-mulliganed'>): Refusal | undefined {
  const { table, seat, side, emit } = turn
  if (side.hasSettledHand) return refuse('outdated', 'Your opening hand is already settled')
  emit({ type, seat })
  if (type === 'hand-mulliganed') {
    const oldHand = cardsIn(side.zones.hand)
    draw(turn, OPENING_HAND_SIZE)
    for (const card of oldHand) transfer(turn, card, { zone: 'deck' })
    shuffleDeck(turn)
  }
  deal(turn, STARTING_LIFE, 'life')
  if (table.seats.every(({ hasSettledHand }) => hasSettledHand)) passTurn(turn)
}
