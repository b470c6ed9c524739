import fc from 'fast-check'
import { Base64 } from 'js-base64'
import { expect, it } from 'vitest'
import { codeOf, entryOf } from '../card-number'
import { deckSchema } from '../deck'
import { tidyDeckName } from '../deck-name'
import { exportDeck } from '../export-deck'
import { A, read } from '../testing/read-deck'
import { assembleDeck, importDeck } from './import-deck'

const runs = { seed: 2026, numRuns: 500 }
const printing = fc.record({
  set: fc.option(fc.stringMatching(/^[A-W][A-Z]{1,2}(\d\d)?[A-Z]{2}$/), { nil: undefined }),
  baseNumber: fc.stringMatching(/^[A-W][A-Z][A-Z0-9]-[1-9P]-(\d{3}|AP0\d)$/),
  art: fc.nat(3),
})
const cards = fc.uniqueArray(fc.tuple(printing, fc.integer({ min: 1, max: 12 })), {
  minLength: 1,
  maxLength: 16,
  selector: ([card]) => codeOf(card),
})
const pieces = (...texts: string[]) =>
  fc
    .array(fc.oneof(fc.constantFrom(...texts), fc.string({ unit: 'binary', maxLength: 2 })), { maxLength: 24 })
    .map((parts) => parts.join(''))

type Pairs = [code: string, count: number][]
const writers: ((pairs: Pairs) => string)[] = [
  (pairs) => pairs.map(([code, count]) => `${count} x ${code}`).join('\r\n'),
  (pairs) => pairs.map(([code, count]) => `${count}x${code}`).join(' '),
  (pairs) => pairs.map(([code, count]) => `${code.toLowerCase()} ${count}장`).join('\n'),
  (pairs) => pairs.map(([code, count]) => `${code}:${count}`).join(','),
  (pairs) => pairs.flatMap(([code, count]) => Array(count).fill(code)).join(','),
  (pairs) => JSON.stringify(Object.fromEntries(pairs)),
  (pairs) => JSON.stringify({ cards: pairs.map(([id, count]) => ({ id, count })) }, null, 2),
  (pairs) => ['id;count', ...pairs.map((pair) => pair.join(';'))].join('\n'),
]
const wrappers: ((text: string) => string)[] = [
  (text) => text,
  (text) => `https://builder.example/?${new URLSearchParams({ deck: text })}`,
  (text) => `https://builder.example/#deck=${encodeURIComponent(encodeURIComponent(text))}`,
  (text) => `https://builder.example/?deck=${Base64.encode(text)}`,
]

it('reads any deck in any format and wrapping', () => {
  const property = fc.property(
    cards,
    fc.constantFrom(...writers),
    fc.constantFrom(...wrappers),
    (deck, write, wrap) => {
      const pairs: Pairs = deck.map(([card, count]) => [codeOf(card), count])
      const { counts, errors } = read(wrap(write(pairs)))
      expect({ counts, errors }).toEqual({ counts: Object.fromEntries(pairs), errors: [] })
    },
  )
  fc.assert(property, runs)
})

it('exports text that imports as the same deck and holds no formula', () => {
  const names = pieces(',', ';', '=1+1', '@', '-', "'", '"', ' ', '\t', '\n', '덱', A, 'count', '?deck=', '//').map(
    tidyDeckName,
  )
  const property = fc.property(cards, names.filter(Boolean), (entries, name) => {
    const deck = assembleDeck(
      name,
      entries.map(([card, count]) => entryOf(card, count)),
    )
    const text = exportDeck(deck)
    expect(read(text)).toMatchObject({ deck, errors: [] })
    expect(text.split(/[\n,;\t]/).filter((cell) => /^[\s"]*[=+@-]/.test(cell))).toEqual([])
  })
  fc.assert(property, runs)
})

it('answers any input with a valid deck, or with a reason for none', () => {
  const noise = pieces(
    A,
    '4',
    'x',
    '\n',
    ',',
    ':',
    '"',
    '{',
    '}',
    '[',
    ']',
    '%',
    '%2F',
    '?deck=',
    '&',
    'count',
    '\t',
    '\0',
  )
  const property = fc.property(noise, (source) => {
    const result = importDeck(source)
    if ('refusal' in result) expect(result.refusal.code).toBe('too-many-cards')
    else if (result.deck) expect(deckSchema.parse(result.deck).name).not.toMatch(/[\p{Cc}\p{Cs}]/u)
    else expect(result.errors).not.toEqual([])
  })
  fc.assert(property, { ...runs, numRuns: 3000 })
})
