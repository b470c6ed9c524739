import { readFileSync } from 'node:fs'
import { applyEvent } from '../evolve-room'
import { readReplay } from '../replay'

/** The room and the view at the end of a replay file. */
export async function playStoredReplay(game, file: URL) {
  const read = await readReplay(readFileSync(file, 'utf8'), async () => game)
  if (!read.replay) throw new Error(read.message)
  const { start: frame, entries } = read.replay
  for (const { seq, events } of entries) {
    for (const event of events) frame.view = applyEvent(game, frame.room, frame.view, event, seq)
  }
  return frame
}
