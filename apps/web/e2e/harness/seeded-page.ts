/**
 * Runs in a page before the app, so that solo games, which the page deals itself, follow from the seed. Each load of a
 * tab draws other numbers, or its second solo game would get the id of its first.
 */
export function seedPage(seed: number) {
  let state: number | undefined
  function nextWord() {
    state ??= seed + (sessionStorage.seededLoads = Number(sessionStorage.seededLoads ?? 0) + 1)
    state = (state + 0x9e3779b9) | 0
    const word = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    return word ^ (word >>> 15)
  }
  crypto.getRandomValues = (words) => Object.assign(words, Array.from(words, nextWord))
}
