import { z } from 'zod'
import { MAX_REPLAY_BYTES } from '../protocol/limits'
import { describeIssue } from '../protocol/refusal'
import type { HistoryEntry } from '../protocol/wire'
import { clone } from './clone'
import { applyEvent } from './evolve-room'
import type { AnyGame, Typed, Viewer } from './game'
import { toHistoryEntry } from './hosting/history'
import { loadRoomState, type RoomLog } from './hosting/storage'
import { roomSchema, seatSchema, seqSchema } from './room'
import { isRoomEvent, isStateCarrier, roomEventSchema } from './room-events'
import { upgradeEvents, upgradeState } from './upgrade'

const REPLAY_KIND = 'playuniare-replay'
const REPLAY_VERSION = 1

const headerSchema = z.object({ kind: z.literal(REPLAY_KIND), version: z.int().min(1) })

const replaySchema = headerSchema.extend({
  game: z.string(),
  gameFormat: z.int().min(1),
  viewer: z.union([seatSchema, z.enum(['spectator', 'all'])]),
  start: z.object({ seq: seqSchema, room: roomSchema, view: z.unknown() }),
  entries: z.array(z.object({ seq: seqSchema, at: z.number(), events: z.array(z.looseObject({ type: z.string() })) })),
})

/** One game as one viewer saw it. As JSON, it is the replay file. */
export type Replay = Omit<z.infer<typeof replaySchema>, 'entries'> & { entries: HistoryEntry[] }

/**
 * Builds the replay that opens on the table as it stood at `startSeq` (the seq of `game-started`) and runs to `endSeq`.
 * The caller decides who may have which `viewer`.
 */
export async function buildReplay(
  game: AnyGame,
  log: RoomLog,
  { startSeq, endSeq, viewer }: { startSeq: number; endSeq: number; viewer: Viewer },
): Promise<Replay> {
  const { room, game: state } = await loadRoomState(game, log, startSeq)
  const entries = await log.readEntries(startSeq + 1, endSeq)
  return {
    kind: REPLAY_KIND,
    version: REPLAY_VERSION,
    game: game.id,
    gameFormat: game.format.version,
    viewer,
    start: { seq: startSeq, room, view: game.view(state, viewer) },
    entries: entries.map((entry) => toHistoryEntry(game, entry, viewer)),
  }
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
  if (!game || file.data.gameFormat > game.format.version) return tooNew
  return checkReplay(game, file.data)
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
  let { seq } = file.start
  try {
    const start = {
      ...file.start,
      view: game.schemas.state.parse(upgradeState(game, file.start.view, file.gameFormat)),
    }
    const trial = clone(start)
    const entries = file.entries.map((entry) => {
      if (entry.seq !== ++seq) throw new Error('it is missing')
      const events = upgradeEvents(game, entry.events, file.gameFormat).map((event) => parseEvent(game, event))
      for (const event of events) trial.view = applyEvent(game, trial.room, trial.view, event, seq)
      return { ...entry, events }
    })
    game.schemas.state.parse(trial.view)
    return { game, replay: { ...file, gameFormat: game.format.version, start, entries } }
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
