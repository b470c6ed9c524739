/** The last value if the next holds the same JSON data, so that whatever depends on it is not redrawn. */
export function keepIfEqual<Value>(last: Value | undefined, next: Value): Value {
  return last !== undefined && JSON.stringify(last) === JSON.stringify(next) ? last : next
}
