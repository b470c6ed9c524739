import { type AnyGame, applyEvent, type Replay } from '@playuniare/core/engine'

export type ReplayFrame = Replay['start']

const CHECKPOINT_INTERVAL = 50

/** Seeks in a replay, in a time that does not grow with its length once a stretch has been played. */
export class ReplayPlayer {
  readonly game: AnyGame
  readonly replay: Replay
  /** As JSON, which is parsed in half the time that a frame is copied. */
  readonly #checkpoints: string[]

  constructor(game: AnyGame, replay: Replay) {
    this.game = game
    this.replay = replay
    this.#checkpoints = [JSON.stringify(replay.start)]
  }

  get stepCount(): number {
    return this.replay.entries.length
  }

  /** A fresh copy of the room after that many entries; 0 is the start. */
  frameAt(step: number): ReplayFrame {
    const target = Math.max(0, Math.min(step, this.stepCount))
    const nearest = Math.min(Math.floor(target / CHECKPOINT_INTERVAL), this.#checkpoints.length - 1)
    const frame: ReplayFrame = JSON.parse(this.#checkpoints[nearest] ?? JSON.stringify(this.replay.start))
    let played = nearest * CHECKPOINT_INTERVAL
    for (const { seq, events } of this.replay.entries.slice(played, target)) {
      for (const event of events) frame.view = applyEvent(this.game, frame.room, frame.view, event, seq)
      frame.seq = seq
      if (++played === this.#checkpoints.length * CHECKPOINT_INTERVAL) this.#checkpoints.push(JSON.stringify(frame))
    }
    return frame
  }
}
