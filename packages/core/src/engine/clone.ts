/** A deep copy of JSON data. `structuredClone` is not part of the language, and is slower on such data. */
export function clone<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value))
}
