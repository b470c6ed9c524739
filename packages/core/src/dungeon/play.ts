import type { Hook } from './content/effects'
import type { RunEvent } from './events'
import type { ReadonlyRun, ReadonlyUnit } from './run'

/** Something that has happened to a unit, and that its triggers have yet to hear of. */
export interface Notice {
  unit: ReadonlyUnit
  hook: Hook
  /** The foe that it was about, such as the attacker. */
  subject?: ReadonlyUnit
}

/** One command being carried out. `emit` changes `run` at once, so every rule reads the results of the last. */
export interface Play {
  run: ReadonlyRun
  emit(event: RunEvent): void
  notices: Notice[]
  /** How deep in a chain of triggers it is, and how many that chain has set off. */
  chain: { depth: number; length: number }
  /** In a preview, a blow at a random enemy is left out. */
  isPreview: boolean
  /** Whether chance has had a say in who is harmed. */
  hasChance: boolean
}

export function beginPlay(run: ReadonlyRun, emit: Play['emit'], isPreview = false): Play {
  return { run, emit, notices: [], chain: { depth: 0, length: 0 }, isPreview, hasChance: false }
}
