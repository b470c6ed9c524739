import type { RunEvent } from './events'
import type { ReadonlyRun } from './run'

/** One command being carried out. `emit` changes `run` at once, so every rule reads the results of the last. */
export interface Play {
  run: ReadonlyRun
  emit(event: RunEvent): void
  /** How deep in a chain of triggers it is, and how many that chain has set off. */
  chain: { depth: number; length: number }
  /** Whatever needs chance is left out. */
  isPreview: boolean
}

export function beginPlay(run: ReadonlyRun, emit: Play['emit'], isPreview = false): Play {
  return { run, emit, chain: { depth: 0, length: 0 }, isPreview }
}
