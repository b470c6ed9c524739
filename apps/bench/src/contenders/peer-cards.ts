import { findSampleDeck } from '@playuniare/core/decks'
import { HAND_CARDS, type Sight, TABLE_CARDS } from '../workload'

export const DECK_IDS = ['sample-1', 'sample-2']

/** The fields of a card in our own protocol, so that every server holds the same game. */
export interface PeerCard {
  instanceId: string
  ownerId: string
  cardNumber: string
  imageFileName: string
  zone: 'table' | 'hand' | 'deck'
  x: number
  y: number
  isFaceUp: boolean
  isTapped: boolean
  stackOrder: number
}

export function dealCards(seat: number, ownerId: string): Record<PeerCard['zone'], PeerCard[]> {
  const zones: Record<PeerCard['zone'], PeerCard[]> = { table: [], hand: [], deck: [] }
  for (const { cardNumber, imageFileName, count } of findSampleDeck(DECK_IDS[seat] ?? '')?.cards ?? []) {
    for (let copy = 0; copy < count; copy++) {
      const zone = zones.table.length < TABLE_CARDS ? 'table' : zones.hand.length < HAND_CARDS ? 'hand' : 'deck'
      const identity = { instanceId: Math.random().toString(36).slice(2, 10), ownerId, cardNumber, imageFileName }
      zones[zone].push({
        ...identity,
        zone,
        x: 0.5,
        y: 0.5,
        isFaceUp: zone === 'table',
        isTapped: false,
        stackOrder: 0,
      })
    }
  }
  return zones
}

export function sightOf(
  table: Iterable<Pick<PeerCard, 'x' | 'y' | 'isTapped'> & { cardNumber?: string }>,
): Sight['table'] {
  // A 32-bit float does not hold thousandths exactly.
  const round = (coordinate: number): number => Number(coordinate.toFixed(3))
  return Array.from(table, ({ x, y, isTapped, cardNumber }) => ({
    x: round(x),
    y: round(y),
    isTapped,
    isReadable: Boolean(cardNumber),
  }))
}
