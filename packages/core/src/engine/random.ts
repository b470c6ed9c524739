export interface Random {
  /** A whole number from 0 up to, but not including, `bound` (at most 2³²), each equally likely. */
  below(bound: number): number
}

const WORD_RANGE = 2 ** 32

function fromWords(nextWord: () => number): Random {
  return {
    below(bound) {
      // Words past the last whole multiple would favour small results.
      const limit = WORD_RANGE - (WORD_RANGE % bound)
      let word = nextWord()
      while (word >= limit) word = nextWord()
      return word % bound
    },
  }
}

/** Repeatable, for tests and simulators: a counter through a 32-bit mixing function. */
export function seededRandom(seed: number): Random {
  let counter = Math.imul(seed, 0x85ebca6b)
  return fromWords(() => {
    counter = (counter + 0x9e3779b9) | 0
    let word = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad)
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97)
    return (word ^ (word >>> 15)) >>> 0
  })
}

/** For live games. Hand it the platform's `crypto`. */
export function secureRandom(source: { getRandomValues(words: Uint32Array<ArrayBuffer>): unknown }): Random {
  const words = new Uint32Array(256)
  let used = words.length
  return fromWords(() => {
    if (used === words.length) {
      source.getRandomValues(words)
      used = 0
    }
    return words[used++] ?? 0
  })
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = []
  for (const item of items) result.splice(random.below(result.length + 1), 0, item)
  return result
}

const LETTERS_AND_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'

export function randomText(random: Random, length: number, alphabet = LETTERS_AND_DIGITS): string {
  let text = ''
  while (text.length < length) text += alphabet.charAt(random.below(alphabet.length))
  return text
}
