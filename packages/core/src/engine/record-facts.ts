import type { Seat } from '../protocol/room'
import { applyEvent } from './evolve-room'
import type { AnyGame, RecordFacts } from './game'
import type { RoomLog } from './hosting/storage'
import { replayPages, type ReplayRequest, replayStart } from './replay'

/**
 * What a game adds to one seat's record. It plays that seat's own replay, so no fact can come from something hidden.
 * It throws if the log is damaged.
 */
export async function readRecordFacts(
  game: AnyGame,
  log: RoomLog,
  request: ReplayRequest & { viewer: Seat },
): Promise<RecordFacts> {
  const finder = game.findFacts?.(request.viewer)
  if (!finder) return {}
  const { start } = await replayStart(game, log, request)
  let { seq, view } = start
  finder.see(view)
  for await (const page of replayPages(game, log, request)) {
    for (const entry of page) {
      if (entry.seq !== ++seq) throw new Error(`The log lacks entry ${seq}`)
      for (const event of entry.events) {
        view = applyEvent(game, start.room, view, event, seq)
        finder.see(view)
      }
      if (start.room.status !== 'playing') return finder.facts()
    }
  }
  if (seq !== request.endSeq) throw new Error(`The log ends at entry ${seq}, before ${request.endSeq}`)
  return finder.facts()
}
