import { z } from 'zod'
import type { DeepReadonly } from '../engine/game'
import { MAX_SPECTATORS } from '../protocol/limits'
import type { Seat } from '../protocol/room'
import { personSchema } from '../protocol/person'
import type { Spectator } from '../protocol/wire'
import { cardSchema, instanceIdSchema, type ReadonlyCard } from './card'
import { ACTION_POINT_CARD_COUNT, type DeckEntry, deckSchema, MAX_DECK_CARDS } from './decks/deck'
import { effectSchema, MAX_EFFECTS } from './effect'
import { EVERYONE, onlySeat } from './readers'
import { byZone, isHiddenZone, isLine, LINES, type Zone, ZONES } from './zones'

export const OPENING_HAND_SIZE = 7
export const STARTING_LIFE = 7
export const HAND_LIMIT = 8
/** The most cards that a seat can own, and so the most in a zone. */
export const MAX_SEAT_CARDS = MAX_DECK_CARDS + ACTION_POINT_CARD_COUNT

export const tableSeatSchema = z.int().min(0).max(1)
export const indexSchema = z.int().min(0).max(MAX_SEAT_CARDS)

export const PHASES = ['start', 'movement', 'main', 'attack', 'end'] as const
export const phaseSchema = z.enum(PHASES)
export type Phase = z.infer<typeof phaseSchema>

export const optionsSchema = z.object({
  firstPlayer: z.union([z.enum(['toss', 'toss-choice']), z.literal([0, 1])]).default('toss'),
  /** Shown counting down; running out forces nothing. */
  turnSeconds: z.int().min(10).max(3600).nullable().default(null),
})
export type TableOptions = z.infer<typeof optionsSchema>

export const lookKindSchema = z.enum(['top', 'bottom', 'search', 'life'])
export type LookKind = z.infer<typeof lookKindSchema>

export const placesSchema = z.array(cardSchema.nullable()).max(MAX_SEAT_CARDS)

export const guestsSchema = z.array(personSchema).max(MAX_SPECTATORS)
export const deckIdSchema = z.string().min(1).max(64)

const sideSchema = z.object({
  ownerId: z.string(),
  hasDeck: z.boolean(),
  /** The list as chosen, and where it came from. Only its owner sees them. */
  deck: deckSchema.nullable(),
  deckId: deckIdSchema.nullable(),
  zones: z.object(byZone(() => placesSchema)),
  hasSettledHand: z.boolean(),
  actionPointsAdded: z.int().min(0).max(ACTION_POINT_CARD_COUNT),
  isHandShown: z.boolean(),
  isHandOpen: z.boolean(),
  /** The spectators to whom it is open. */
  handGuests: guestsSchema,
  look: z.object({ kind: lookKindSchema, count: indexSchema }).nullable(),
  /** Indexes of the life cards picked for the next check. */
  markedLife: z.array(indexSchema),
})
/** One seat's half of the table. */
export type Side = z.infer<typeof sideSchema>
export type ReadonlySide = DeepReadonly<Side>

export const attackSchema = z.object({
  attackId: z.int(),
  seat: tableSeatSchema,
  attackerId: instanceIdSchema,
  /** Null: the attack is on the player. */
  targetId: instanceIdSchema.nullable(),
  isAnswered: z.boolean(),
  blockerId: instanceIdSchema.nullable(),
})

export const turnSchema = z.object({
  number: z.int().min(1),
  seat: tableSeatSchema,
  phase: phaseSchema,
  /** Whether the start-of-turn upkeep has been done. */
  isStarted: z.boolean(),
  /** Its player drew by hand before the upkeep, which then draws no second card. */
  hasDrawn: z.boolean(),
  hasDrawnExtra: z.boolean(),
  /** The deck had no card for the draw that starts the turn. */
  hasMissedDraw: z.boolean(),
  since: z.number(),
})
export type Turn = z.infer<typeof turnSchema>

export const tableSchema = z.object({
  stage: z.enum(['lobby', 'choosing', 'mulligan', 'playing']),
  seats: z.array(sideSchema).min(1).max(2),
  /** Who picks the first player: the toss's winner, or the last game's loser. */
  chooser: tableSeatSchema.nullable(),
  /** At a table for one, seat 1 stands for the absent opponent. */
  firstSeat: tableSeatSchema.nullable(),
  turn: turnSchema.nullable(),
  attack: attackSchema.nullable(),
  attackCount: z.int().min(0),
  /** Those whose arrows still show, oldest first. */
  effects: z.array(effectSchema).max(2 * MAX_EFFECTS),
  effectCount: z.int().min(0),
  /** The highest id that an attack or an effect has had. Unlike the counts, an undo does not lower it. */
  lastId: z.int().min(0),
})
export type Table = z.infer<typeof tableSchema>
export type ReadonlyTable = DeepReadonly<Table>

export function emptyTable(seatCount: number): Table {
  const seats = Array.from({ length: seatCount }, () => ({
    ownerId: '',
    hasDeck: false,
    deck: null,
    deckId: null,
    zones: byZone(() => []),
    hasSettledHand: false,
    actionPointsAdded: 0,
    isHandShown: false,
    isHandOpen: false,
    handGuests: [],
    look: null,
    markedLife: [],
  }))
  return {
    stage: 'lobby',
    seats,
    chooser: null,
    firstSeat: null,
    turn: null,
    attack: null,
    attackCount: 0,
    effects: [],
    effectCount: 0,
    lastId: 0,
  }
}

/** Tells a card table from another game's view. It checks no more than that. */
export function isTable(view: unknown): view is Table {
  return typeof view === 'object' && view !== null && 'attackCount' in view && 'seats' in view
}

export function sideOf<AnySide>({ seats }: { readonly seats: readonly AnySide[] }, seat: Seat): AnySide {
  const side = seats[seat]
  if (!side) throw new Error(`The table has no seat ${seat}`)
  return side
}

export function copyDeck({ deck }: Pick<ReadonlySide, 'deck'>): Side['deck'] {
  if (!deck) return null
  const copy = (entry: DeckEntry): DeckEntry => ({ ...entry })
  return { name: deck.name, cards: deck.cards.map(copy), actionPointCards: deck.actionPointCards.map(copy) }
}

export function copyGuests(guests: readonly Spectator[]): Spectator[] {
  return guests.map(({ playerId, name }) => ({ playerId, name }))
}

export function opponentOf(seat: Seat): Seat {
  return 1 - seat
}

/** The cards of a zone that are there to be seen, leaving out a view's holes. */
export function cardsIn<AnyCard>(places: readonly (AnyCard | null)[]): AnyCard[] {
  return places.filter((card) => card !== null)
}

// Most commands name a card on the lines, and few one in the deck.
const LIKELIEST_ZONES = [...LINES, ...ZONES.filter((zone) => !isLine(zone)).reverse()]

export function findCard<AnyCard extends ReadonlyCard>(
  { zones }: { readonly zones: Readonly<Record<Zone, readonly (AnyCard | null)[]>> },
  instanceId: string,
): AnyCard | undefined {
  for (const zone of LIKELIEST_ZONES) for (const card of zones[zone]) if (card?.instanceId === instanceId) return card
}

/** A card whose id everyone knows. */
export function findOpenCard(side: ReadonlySide, instanceId: string): ReadonlyCard | undefined {
  const card = findCard(side, instanceId)
  return card && (!isHiddenZone(card.zone) || card.readers === EVERYONE) ? card : undefined
}

/** On a line, with nothing on top of it. */
export function isOnField(card: ReadonlyCard): boolean {
  return isLine(card.zone) && card.coveredBy === undefined
}

export function fieldCards(side: ReadonlySide): ReadonlyCard[] {
  return LINES.flatMap((line) => cardsIn(side.zones[line])).filter(isOnField)
}

export function lookZone(kind: LookKind): Zone {
  return kind === 'life' ? 'life' : 'deck'
}

/** The cards that a seat is looking at in private, top first. */
export function lookedAt(side: ReadonlySide, seat: Seat): ReadonlyCard[] {
  if (!side.look) return []
  return cardsIn(side.zones[lookZone(side.look.kind)]).filter(({ readers }) => readers === onlySeat(seat))
}
