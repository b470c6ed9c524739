import type { DeepReadonly } from './game'

/** A deep copy, as storage or the wire would give it back. Core cannot use `structuredClone`, which is the platform's. */
export function clone<Value>(value: Value | DeepReadonly<Value>): Value {
  return JSON.parse(JSON.stringify(value))
}
