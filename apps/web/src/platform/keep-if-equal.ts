import { isEqual } from 'es-toolkit'

/** The last value if the next holds the same data, so that whatever depends on it is not redrawn. */
export function keepIfEqual<Value>(last: Value | undefined, next: Value): Value {
  return last !== undefined && isEqual(last, next) ? last : next
}
