import { z } from 'zod'
import { MAX_REPLAY_BYTES } from '../protocol/limits'
import { describeIssue } from '../protocol/refusal'
import { roomSchema, seatSchema, seqSchema, type Typed } from '../protocol/room'
import type { HistoryEntry } from '../protocol/wire'
import { clone } from './clone'
import { applyEvent } from './evolve-room'
import { type Formats, isNewer, ROOM_FORMAT } from './formats'
import type { AnyGame } from './game'
import { type Reader, toHistoryEntry, viewerAt } from './hosting/history'
import { loadRoomState, readLog, type RoomLog } from './hosting/storage'
import { isRoomEvent, isStateCarrier, roomEventSchema } from './room-events'
import { upgradeEvents, upgradeGameState, upgradeRoom } from './upgrade'

const REPLAY_KIND = 'playuniare-replay'
export const REPLAY_VERSION = 2

const headerSchema = z.object({ kind: z.literal(REPLAY_KIND), version: z.int().min(1) })

const replaySchema = headerSchema.extend({
  game: z.string(),
  gameFormat: z.int().min(1),
  /** Files of version 1 have none. */
  roomFormat: z.int().min(1).default(1),
  viewer: z.union([seatSchema, z.enum(['spectator', 'all'])]),
  start: z.object({ seq: seqSchema, room: roomSchema, view: z.unknown() }),
  entries: z.array(z.object({ seq: seqSchema, at: z.number(), events: z.array(z.looseObject({ type: z.string() })) })),
})

/** One game as one viewer saw it. As JSON, it is the replay file. */
export type Replay = Omit<z.infer<typeof replaySchema>, 'entries'> & { entries: HistoryEntry[] }

/** A replay opens on the table as it stood at `startSeq`, the seq of `game-started`. The caller decides who may read it. */
export interface ReplayRequest extends Reader {
  startSeq: number
  endSeq: number
}

export async function replayStart(
  game: AnyGame,
  log: RoomLog,
  request: ReplayRequest,
): Promise<Omit<Replay, 'entries'>> {
  const { seq, room, game: state } = await loadRoomState(game, log, request.startSeq)
  return {
    kind: REPLAY_KIND,
    version: REPLAY_VERSION,
    game: game.id,
    gameFormat: game.format.version,
    roomFormat: ROOM_FORMAT,
    viewer: request.viewer,
    start: { seq, room, view: game.view(state, viewerAt(request, seq)) },
  }
}

/** A replay's entries, a page of the log at a time, so that a long game is never held whole. */
export async function* replayPages(
  game: AnyGame,
  log: RoomLog,
  request: ReplayRequest,
): AsyncGenerator<HistoryEntry[]> {
  const { startSeq, endSeq, viewer, seatedSeq } = request
  for await (const page of readLog(log, startSeq + 1, endSeq)) {
    const entries = page.map((entry) => toHistoryEntry(game, entry, request))
    const claim = entries.find(({ seq }) => seq === seatedSeq)
    if (claim) {
      const state = game.view((await loadRoomState(game, log, claim.seq)).game, viewer)
      claim.events = claim.events.map((event) => (event.type === 'seat-claimed' ? { ...event, state } : event))
    }
    yield entries
  }
}

/** The text of a replay file, in parts. */
export async function* replayText(
  start: Omit<Replay, 'entries'>,
  pages: AsyncIterable<HistoryEntry[]>,
  toJson: (part: object) => string = JSON.stringify,
): AsyncGenerator<string> {
  yield `${toJson(start).slice(0, -1)},"entries":[`
  let separator = ''
  for await (const entries of pages) {
    if (entries.length === 0) continue
    yield separator + toJson(entries).slice(1, -1)
    separator = ','
  }
  yield ']}'
}

export async function* writeReplay(
  game: AnyGame,
  log: RoomLog,
  request: ReplayRequest,
  toJson?: (part: object) => string,
): AsyncGenerator<string> {
  yield* replayText(await replayStart(game, log, request), replayPages(game, log, request), toJson)
}

export async function buildReplay(game: AnyGame, log: RoomLog, request: ReplayRequest): Promise<Replay> {
  let text = ''
  for await (const part of writeReplay(game, log, request)) text += part
  return JSON.parse(text)
}

export interface ReplayFailure {
  code: 'replay-too-large' | 'not-a-replay' | 'replay-too-new' | 'replay-damaged'
  message: string
}

const tooNew: ReplayFailure = { code: 'replay-too-new', message: 'This replay was saved by a newer release' }
const damaged = (cause: string): ReplayFailure => ({
  code: 'replay-damaged',
  message: `The replay is damaged: ${cause}`,
})

/** Reads a replay file's text. What it returns is in today's format and plays to its end. */
export async function readReplay(
  text: string,
  loadGame: (id: string) => Promise<AnyGame | undefined>,
): Promise<{ game: AnyGame; replay: Replay } | ReplayFailure> {
  if (text.length > MAX_REPLAY_BYTES) {
    return { code: 'replay-too-large', message: `A replay file is at most ${MAX_REPLAY_BYTES / 1024 ** 2} MB` }
  }
  const json = parseJson(text)
  const header = headerSchema.safeParse(json)
  if (!header.success) {
    if (text.slice(0, 200).includes(REPLAY_KIND)) return damaged('it is cut short, or is no longer JSON')
    return { code: 'not-a-replay', message: 'This is not a replay file' }
  }
  if (header.data.version > REPLAY_VERSION) return tooNew
  const file = replaySchema.safeParse(json)
  if (!file.success) return damaged(describeIssue(file.error))
  const game = await loadGame(file.data.game)
  if (!game || isNewer(game, formatsOf(file.data))) return tooNew
  return checkReplay(game, file.data)
}

function formatsOf({ gameFormat, roomFormat }: Replay): Formats {
  return { format: gameFormat, roomFormat }
}

function parseJson(text: string): unknown {
  try {
    // Trimming also drops a byte order mark.
    return JSON.parse(text.trim())
  } catch {
    return undefined
  }
}

function checkReplay(game: AnyGame, file: Replay): { game: AnyGame; replay: Replay } | ReplayFailure {
  const formats = formatsOf(file)
  let { seq } = file.start
  try {
    const start = {
      seq,
      room: upgradeRoom(game, file.start.room, formats),
      view: game.schemas.state.parse(upgradeGameState(game, file.start.view, formats)),
    }
    const trial = clone(start)
    const entries = file.entries.map((entry) => {
      if (entry.seq !== ++seq) throw new Error('it is missing')
      const events = upgradeEvents(game, entry.events, formats).map((event) => parseEvent(game, event))
      for (const event of events) trial.view = applyEvent(game, trial.room, trial.view, event, seq)
      return { ...entry, events }
    })
    game.schemas.state.parse(trial.view)
    const today = { version: REPLAY_VERSION, gameFormat: game.format.version, roomFormat: ROOM_FORMAT }
    return { game, replay: { ...file, ...today, start, entries } }
  } catch (error) {
    const cause =
      error instanceof z.ZodError ? describeIssue(error) : error instanceof Error ? error.message : 'unknown'
    return damaged(`at step ${seq - file.start.seq}, ${cause}`)
  }
}

function parseEvent(game: AnyGame, event: Typed): Typed {
  if (!isRoomEvent(event)) return game.schemas.event.parse(event)
  const parsed = roomEventSchema.parse(event)
  if (isStateCarrier(parsed)) parsed.state = game.schemas.state.parse(parsed.state)
  return parsed
}
