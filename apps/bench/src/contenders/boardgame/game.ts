import type { Game, Move } from 'boardgame.io'
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/core'
import { dealCards, type PeerCard } from '../peer-cards'

interface Side {
  /** By id, since boardgame.io takes far longer to find what changed in an array. */
  table: Record<string, PeerCard>
  hand: PeerCard[]
  deck: PeerCard[]
  handSize: number
  deckSize: number
}

export interface TableState {
  sides: Record<string, Side>
}

function onCard(change: (card: PeerCard, fields: PeerCard) => unknown): Move<TableState> {
  return ({ G, playerID }, fields: PeerCard) => {
    const card = G.sides[playerID]?.table[fields.instanceId]
    if (!card) return INVALID_MOVE
    change(card, fields)
  }
}

/** It touches the deck, which no client has, so it runs on the server alone. */
function onDeck(change: (side: Side, shuffle: (cards: PeerCard[]) => PeerCard[]) => void): Move<TableState> {
  return {
    client: false,
    move({ G, playerID, random }) {
      const side = G.sides[playerID]
      if (!side) return INVALID_MOVE
      change(side, random.Shuffle)
      side.handSize = side.hand.length
      side.deckSize = side.deck.length
    },
  }
}

const byId = (cards: PeerCard[]): Side['table'] => Object.fromEntries(cards.map((card) => [card.instanceId, card]))

function dealSide(seat: number): Side {
  const { table, hand, deck } = dealCards(seat, String(seat))
  return { table: byId(table), hand, deck, handSize: hand.length, deckSize: deck.length }
}

function viewSide(side: Side, isOwner: boolean): Side {
  const hide = (card: PeerCard): PeerCard => (card.isFaceUp ? card : { ...card, cardNumber: '', imageFileName: '' })
  if (isOwner) return { ...side, deck: [] }
  return { ...side, table: byId(Object.values(side.table).map(hide)), hand: [], deck: [] }
}

/** At its best, it sends patches and keeps no states for undo. */
export function tableGame(isAtBest: boolean): Game<TableState> {
  return {
    name: 'table',
    deltaState: isAtBest,
    disableUndo: isAtBest,
    setup: () => ({ sides: { 0: dealSide(0), 1: dealSide(1) } }),
    turn: { activePlayers: ActivePlayers.ALL },
    playerView: ({ G, playerID }): TableState => ({
      sides: Object.fromEntries(Object.entries(G.sides).map(([id, side]) => [id, viewSide(side, id === playerID)])),
    }),
    moves: {
      move: onCard((card, { x, y }) => Object.assign(card, { x, y })),
      tap: onCard((card, { isTapped }) => (card.isTapped = isTapped)),
      flip: onCard((card, { isFaceUp }) => (card.isFaceUp = isFaceUp)),
      draw: onDeck(({ hand, deck }) => {
        for (const card of deck.splice(0, 1)) hand.push(Object.assign(card, { zone: 'hand' }))
      }),
      putBack: onDeck(({ hand, deck }) => {
        for (const card of hand.splice(-1)) deck.unshift(Object.assign(card, { zone: 'deck' }))
      }),
      shuffle: onDeck((side, shuffle) => (side.deck = shuffle(side.deck))),
    },
  }
}
