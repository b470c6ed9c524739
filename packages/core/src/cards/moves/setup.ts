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
import { everySide, type TableDecision } from './table-decision'
import { deal, transfer } from './transfer'
import { passTurn } from './turns'

export function selectDeck(
  { table, seat, resource, emit }: TableDecision,
  { deckId }: CommandOf<'deck-selected'>,
): Refusal | undefined {
  if (table.stage !== 'lobby') return refuse('not-allowed', 'A deck is chosen in the lobby', 'already-started')
  const deck = deckSchema.safeParse(resource).data
  if (!deck) return refuse('not-found', 'There is no deck with that id', 'deck-not-found')
  emit({ type: 'deck-selected', seat, deck, deckId })
}

export function startGame(
  decision: TableDecision,
  playerIds: (string | null)[],
  firstPlayer: TableOptions['firstPlayer'],
): void {
  const { table, random, emit } = decision
  for (const { seat, side } of everySide(decision)) {
    const ownerId = playerIds[seat] ?? ''
    const faces = shuffled(expandEntries(side.deck?.cards ?? []), random)
    const cards = faces.map((face) => plainCard({ instanceId: newInstanceId(random), ownerId }, face, 'deck', NOBODY))
    emit({ type: 'deck-placed', seat, ownerId, cards })
  }
  if (typeof firstPlayer === 'number') dealHands(decision, firstPlayer, 'option')
  else if (table.chooser !== null) emit({ type: 'choice-given', seat: table.chooser, wasTossed: false })
  else if (firstPlayer === 'toss') dealHands(decision, random.below(2), 'toss')
  else emit({ type: 'choice-given', seat: random.below(table.seats.length), wasTossed: true })
}

function dealHands(decision: TableDecision, firstSeat: Seat, by: 'toss' | 'choice' | 'option'): void {
  decision.emit({ type: 'first-player-chosen', seat: firstSeat, by })
  for (const player of everySide(decision)) deal(player, OPENING_HAND_SIZE, 'hand')
}

export function chooseFirstPlayer(
  decision: TableDecision,
  { isFirst }: CommandOf<'first-player-chosen'>,
): Refusal | undefined {
  const { table, seat } = decision
  if (table.stage !== 'choosing') return refuse('outdated', 'The first player is not being chosen')
  if (table.chooser !== seat) return refuse('not-allowed', 'The choice is your opponent’s')
  dealHands(decision, isFirst ? seat : opponentOf(seat), 'choice')
}

export function settleHand(
  decision: TableDecision,
  { type }: CommandOf<'hand-kept' | 'hand-mulliganed'>,
): Refusal | undefined {
  const { table, seat, side, emit } = decision
  if (side.hasSettledHand) return refuse('outdated', 'Your opening hand is already settled')
  emit({ type, seat })
  if (type === 'hand-mulliganed') {
    const oldHand = cardsIn(side.zones.hand)
    draw(decision, OPENING_HAND_SIZE)
    for (const card of oldHand) transfer(decision, card, { zone: 'deck' })
    shuffleDeck(decision)
  }
  deal(decision, STARTING_LIFE, 'life')
  if (table.seats.every(({ hasSettledHand }) => hasSettledHand)) passTurn(decision)
}
