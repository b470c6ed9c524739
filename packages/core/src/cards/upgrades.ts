import type { Upgrade } from '../engine/game'
import type { Card } from './card'
import type { TableEvent } from './events'
import { EVERYONE, type Readers, SPECTATORS } from './readers'
import type { Table } from './table'
import { byZone } from './zones'

/** In format 1 an opened hand could be read by any spectator, at any time. */
const withoutSpectators = (readers: Readers): Readers => (readers === EVERYONE ? readers : readers & ~SPECTATORS)
const closeCard = (card: Card | null): Card | null => card && { ...card, readers: withoutSpectators(card.readers) }

/** A hand is open to named guests alone, and a seat remembers which deck it chose. Each function is handed format 1. */
const toFormat2: Upgrade = {
  state: (table: Table): Table => ({
    ...table,
    seats: table.seats.map((side) => ({
      ...side,
      deckId: null,
      handGuests: [],
      zones: byZone((zone) => side.zones[zone].map(closeCard)),
    })),
  }),
  event(event: TableEvent): TableEvent {
    switch (event.type) {
      case 'deck-selected':
        return { ...event, deckId: null }
      case 'hand-opened':
        return { ...event, guests: [], cards: event.cards.map(closeCard) }
      case 'hand-shown':
        return { ...event, cards: event.cards.map(closeCard) }
      case 'card-moved': {
        const { card, secret } = event
        const closedSecret = secret && { secret: { ...secret, readers: withoutSpectators(secret.readers) } }
        return { ...event, card: closeCard(card), ...closedSecret }
      }
      default:
        return event
    }
  },
}

export const upgrades = [toFormat2]
