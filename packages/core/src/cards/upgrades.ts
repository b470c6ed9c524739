import type { Upgrade } from '../engine/game'
import type { Card } from './card'
import type { TableEvent } from './events'
import { EVERYONE, type Readers, SPECTATORS } from './readers'
import type { Table, Turn } from './table'
import { byZone } from './zones'

/** In format 1 an opened hand could be read by any spectator, at any time. */
const withoutSpectators = (readers: Readers): Readers => (readers === EVERYONE ? readers : readers & ~SPECTATORS)

function upgradeCard(card: Card | null): Card | null {
  if (!card) return null
  const marks = card.marks && { marks: { ...card.marks, grants: [], isUsed: false } }
  return { ...card, readers: withoutSpectators(card.readers), ...marks }
}

const upgradeTurn = (turn: Turn): Turn => ({ ...turn, hasDrawn: false, hasDrawnExtra: false, hasMissedDraw: false })

/**
 * A hand is open to named guests alone, a seat remembers which deck it chose, and there are effects and their marks.
 * Each function is handed format 1.
 */
const toFormat2: Upgrade = {
  state: (table: Table): Table => ({
    ...table,
    turn: table.turn && upgradeTurn(table.turn),
    effects: [],
    effectCount: 0,
    seats: table.seats.map((side) => ({
      ...side,
      deckId: null,
      handGuests: [],
      zones: byZone((zone) => side.zones[zone].map(upgradeCard)),
    })),
  }),
  event(event: TableEvent): TableEvent {
    switch (event.type) {
      case 'deck-selected':
        return { ...event, deckId: null }
      case 'hand-opened':
        return { ...event, guests: [], cards: event.cards.map(upgradeCard) }
      case 'hand-shown':
        return { ...event, cards: event.cards.map(upgradeCard) }
      case 'turn-passed':
        return { ...event, turn: upgradeTurn(event.turn) }
      case 'card-flipped':
        return { ...event, card: upgradeCard(event.card) }
      case 'card-moved': {
        const { card, secret } = event
        const closedSecret = secret && { secret: { ...secret, readers: withoutSpectators(secret.readers) } }
        return { ...event, card: upgradeCard(card), ...closedSecret }
      }
      default:
        return event
    }
  },
}

/** Attacks and effects take their ids from one counter. Until then, each kind's count was its last id. */
const toFormat3: Upgrade = {
  state: (table: Table): Table => ({ ...table, lastId: Math.max(table.attackCount, table.effectCount) }),
  event: (event) => event,
}

export const upgrades = [toFormat2, toFormat3]
