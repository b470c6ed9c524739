import {
  type AnyGame,
  isRoomEvent,
  replayPages,
  replayStart,
  replayText,
  type Room,
  type RoomEvent,
  type RoomLog,
  type Typed,
} from '@playuniare/core/engine'
import { type HistoryEntry, openDoor, personSchema } from '@playuniare/core/protocol'
import type { SharedGame } from '../storage/share-store'

// A shared replay is a spectator's, which holds no hidden card, less all that belongs to the room rather than the game.

/** The room's events that are part of the game. Chat, the door and any type that is added later stay out. */
const SHARED_TYPES = new Set<string>([
  'seat-claimed',
  'bot-stood-in',
  'bot-stood-down',
  'move-forced',
  'clock-set',
  'time-called',
  'game-rewound',
  'game-conceded',
  'game-ended',
  'match-ended',
] satisfies RoomEvent['type'][])

/** A tournament is left out too, since its page tells its rooms' codes. */
function withoutWayIn(room: Room): Room {
  return { ...room, code: '', hostId: '', door: openDoor(), requests: [], tournament: null }
}

/**
 * Copies a view or an event. Players get the names of their records, which an erasure changes while the log stays as it
 * is. Anyone else drops out of the lists that name them, such as those to whom a hand was opened.
 */
function withPlayersOnly(value: unknown, names: Map<string, string>): unknown {
  if (Array.isArray(value)) {
    return value.map((item) => withPlayersOnly(item, names)).filter((item) => item !== undefined)
  }
  if (!(value instanceof Object)) return value
  const copy = Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withPlayersOnly(part, names)]))
  const person = 'playerId' in copy ? personSchema.safeParse(copy).data : undefined
  if (!person) return copy
  return names.has(person.playerId) ? { ...copy, name: names.get(person.playerId) } : undefined
}

/** Leaves out the entries that have nothing to show, and numbers the rest afresh, so that a replay has no dead step. */
async function* sharedPages(pages: AsyncIterable<HistoryEntry[]>, startSeq: number): AsyncGenerator<HistoryEntry[]> {
  const newSeqs = new Map<number, number>()
  const renumber = (seq: number): number => newSeqs.get(seq) ?? seq
  const renumberUndo = (event: Typed): Typed | RoomEvent =>
    isRoomEvent(event) && event.type === 'game-rewound'
      ? { ...event, fromSeq: renumber(event.fromSeq), revealingSeqs: event.revealingSeqs.map(renumber) }
      : event
  for await (const page of pages) {
    yield page.flatMap(({ seq, at, events }) => {
      const shared = events.filter((event) => !isRoomEvent(event) || SHARED_TYPES.has(event.type))
      if (shared.length === 0) return []
      newSeqs.set(seq, startSeq + newSeqs.size + 1)
      return { seq: renumber(seq), at, events: shared.map(renumberUndo) }
    })
  }
}

/** The text of a shared game's replay, in parts. */
export async function* writeSharedReplay(game: AnyGame, log: RoomLog, shared: SharedGame): AsyncGenerator<string> {
  const request = { startSeq: shared.startSeq, endSeq: shared.endSeq, viewer: 'spectator' } as const
  const { start, ...header } = await replayStart(game, log, request)
  // A bot whose seat was taken over has no record.
  const players = [...start.room.seats.filter((holder) => holder !== null), ...shared.players]
  const names = new Map(players.map(({ playerId, name }) => [playerId, name]))
  yield* replayText(
    { ...header, start: { ...start, room: withoutWayIn(start.room) } },
    sharedPages(replayPages(game, log, request), start.seq),
    (part) => JSON.stringify(withPlayersOnly(part, names)),
  )
}
