/** Remembers results by key. Unlike VueUse's, the cache is not reactive, so filling it redraws nothing. */
export function memoize<Arguments extends unknown[], Result>(
  compute: (...input: Arguments) => Result,
  keyOf: (...input: Arguments) => string = (...input) => JSON.stringify(input),
): (...input: Arguments) => Result {
  const results = new Map<string, Result>()
  return (...input) => {
    const key = keyOf(...input)
    const result = results.get(key) ?? compute(...input)
    results.set(key, result)
    return result
  }
}
