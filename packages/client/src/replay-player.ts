import { type AnyGame, applyEvent, clone, type Replay } from '@playuniare/core/engine'

export type ReplayFrame = Replay['start']

const CHECKPOINT_INTERVAL = 50

/** Seeks in a replay. It keeps checkpoints as it plays, so a later seek starts from the nearest one. */
export class ReplayPlayer {
  readonly game: AnyGame
  readonly replay: Replay
  readonly #checkpoints: ReplayFrame[]

  constructor(game: AnyGame, replay: Replay) {
    this.game = game
    this.replay = replay
    this.#checkpoints = [replay.start]
  }

  get stepCount(): number {
    return this.replay.entries.length
  }

  /** A fresh copy of the room after that many entries; 0 is the start. */
  frameAt(step: number): ReplayFrame {
    const target = Math.max(0, Math.min(step, this.stepCount))
    const nearest = Math.min(Math.floor(target / CHECKPOINT_INTERVAL), this.#checkpoints.length - 1)
    const frame = clone(this.#checkpoints[nearest] ?? this.replay.start)
    let played = nearest * CHECKPOINT_INTERVAL
    for (const { seq, events } of this.replay.entries.slice(played, target)) {
      for (const event of events) frame.view = applyEvent(this.game, frame.room, frame.view, event, seq)
      frame.seq = seq
      if (++played === this.#checkpoints.length * CHECKPOINT_INTERVAL) this.#checkpoints.push(clone(frame))
    }
    return frame
  }
}
