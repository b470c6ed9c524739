import { describe, expect, it } from 'vitest'
import { MAX_DECK_SOURCE_BYTES } from '../deck'
import { A, B, C, read } from '../testing/read-deck'
import { importDeck } from './import-deck'

describe('card numbers', () => {
  it.each(['ZZX05BT/ABC-P-002', 'KJ9-1-001', 'XYZ-1-001', 'ZZ24BT/ABC-1-AP05', 'ZZPR/2031-AP02', 'ZZPR/ABC_AP04'])(
    'reads %s as itself, also from its image name',
    (cardNumber) => {
      const imageFileName = `${cardNumber.replace('/', '_')}.png`
      const { cards, actionPointCards } = read(`2 ${cardNumber}\n${imageFileName}`).deck!
      expect(cardNumber.includes('AP') ? actionPointCards : cards).toEqual([{ cardNumber, imageFileName, count: 3 }])
    },
  )

  it('keeps other art as its own entry of the same number', () => {
    expect(read(`2 x ${A}\n1 x ${A}_p1\n1 x ${A}-ALT1`).deck?.cards).toEqual([
      { cardNumber: A, imageFileName: 'ZZ01BT_ABC-1-001.png', count: 2 },
      { cardNumber: A, imageFileName: 'ZZ01BT_ABC-1-001_p1.png', count: 2 },
    ])
  })
})

describe('problems', () => {
  it.each([
    ...['0', '-1', '2.5', '2,5', '1/2', '½', '.5', 'four', '1e3'].map((count) => [`${count} x ${B}`, 'bad-count']),
    ...[' x0', ' x-2', ':1.5', ':abc', ' -3', ' 0장', '*', ',0', ';2,5'].map((count) => [B + count, 'bad-count']),
    ...[
      '4 x ZZ01BT/ABC-1-0X2',
      '4 x ZZ01BT/ABC-1-0021',
      'ZZ01BT/ABC',
      `4.${B}`,
      '4 x Giant',
      '3 Giant',
      'not-a-card',
      'Giant,4',
      '4 x ???',
      '2 x <b>',
    ].map((line) => [line, 'unreadable-card']),
  ])('lists "%s" as %s, with its line, and loads the rest', (text, code) => {
    const { counts, errors } = read(`4 x ${A}\n\n${text}\n1 x ${C}`)
    expect(counts).toEqual({ [A]: 4, [C]: 1 })
    expect(errors).toEqual([{ code, line: 3, text, message: expect.any(String) }])
  })

  it.each([
    [`4x${A} 3xOOPS 1x${C}`, 1, '3xOOPS'],
    [`4x${A} 0x${B} 1x${C}`, 1, `0x${B}`],
    [`\nhttps://builder.example/?deck=${A}:4,OOPS:2,${C}:1`, 2, 'OOPS:2'],
    [`https://builder.example/?deck=${A}:4,OOPS,${C}`, 1, 'OOPS'],
    [`https://builder.example/?deck=OOPS:2,${A}:4,${C}`, 1, 'OOPS:2'],
    [`https://builder.example/?deck=${A}:4,${C},OOPS:2`, 1, 'OOPS:2'],
    [`https://builder.example/?card=${A}:4&card=OOPS:2&card=${C}`, 1, 'OOPS:2'],
    [`{\n"${A}": 4,\n"${B}": 1.5,\n"${C}": 1}`, 3, `"${B}": 1.5`],
    [`{\n"${A}": 4,\n"oops": 2,\n"${C}": 1}`, 3, '"oops": 2'],
    [`[{"id": "${A}", "count": 4},\n{"id": "oops"},\n"${C}"]`, 2, '{"id": "oops"}'],
    [`[{"id": "${A}", "count": 4},\n{"id": "${B}", "count": null},\n"${C}"]`, 2, `{"id": "${B}", "count": null}`],
    [`id,name,count\n${A},"two\nlines",4\n${B},Hunter,\n${C},Giant,1`, 4, `${B},Hunter,`],
  ])('finds the one bad entry of %j', (source, line, text) => {
    const { counts, errors } = read(source)
    expect(counts).toEqual({ [A]: 4, [C]: 1 })
    expect(errors).toMatchObject([{ line, text }])
  })

  it('does not take a number in a name for a count, and says that it is unsure', () => {
    const { counts, lineWarnings } = read(`${A} Giant No. 8\n${B}`)
    expect(counts).toEqual({ [A]: 1, [B]: 1 })
    expect(lineWarnings).toMatchObject([{ code: 'unclear-count', line: 1 }])
  })

  it('says so when a row with no header lacks the count that the others have', () => {
    expect(read(`${A},4\n${B},lots`).lineWarnings).toMatchObject([{ code: 'unclear-count', line: 2 }])
  })

  it('says which lines it skipped, and keeps a side deck apart', () => {
    const { counts, lineWarnings } = read(`4 x ${A}\ngood luck\nSide deck:\n2 x ${B}\nMain deck\n1 x ${C}`)
    expect(counts).toEqual({ [A]: 4, [C]: 1 })
    expect(lineWarnings.map(({ code, line }) => [code, line])).toEqual([
      ['skipped-line', 2],
      ['side-deck', 4],
    ])
  })

  it.each(
    [
      ['https://builder.example/deck/72156', 'id-only-link'],
      ['builder.example/deck_code/5I479LyM25xrb8ya', 'id-only-link'],
      ['https://builder.example/view?id=72156&name=Mine', 'id-only-link'],
      [`[{"id": "${A}", "count": 4}, {"id"`, 'invalid-json'],
      ['['.repeat(100_000), 'invalid-json'],
      ['', 'no-cards'],
      ['hello', 'no-cards'],
    ].map(([source, code]) => ({ source: source!, code })),
  )('makes no deck and says $code', ({ source, code }) => {
    expect(read(source)).toMatchObject({ deck: undefined, errors: [{ code }] })
  })

  it('warns of size, copies across reprints, titles and AP cards, and still loads them', () => {
    const { counts, errors, warnings } = read(`4 x ${A}\n8 x ZZPR/ABC-1-001\n1 x DEF-1-001\n4 x ABC-1-AP01`)
    expect(Object.values(counts)).toEqual([4, 8, 1, 4])
    expect(errors).toEqual([])
    expect(warnings).toMatchObject([
      { code: 'deck-size', count: 13 },
      { code: 'too-many-copies', text: 'ABC-1-001', count: 12 },
      { code: 'mixed-titles', text: 'ABC, DEF' },
      { code: 'extra-action-points', count: 4 },
    ])
  })

  it('counts the problems past the first 500', () => {
    const { errors } = read(`${A}\n${'4 x oops\n'.repeat(600)}`)
    expect(errors).toHaveLength(501)
    expect(errors.at(-1)).toMatchObject({ code: 'more-problems', count: 100 })
  })
})

describe('limits', () => {
  it('takes 200 cards and refuses 201', () => {
    expect(read(`197 x ${A}\n3 x ABC-1-AP01`).counts[A]).toBe(197)
    for (const source of [`198 x ${A}\n3 x ABC-1-AP01`, `${'9'.repeat(400)} x ${A}`]) {
      expect(importDeck(source)).toMatchObject({ refusal: { code: 'too-many-cards' } })
    }
  })

  it('measures a source in bytes', () => {
    expect(read(A.padEnd(MAX_DECK_SOURCE_BYTES)).counts).toEqual({ [A]: 1 })
    expect(importDeck(`${A.padEnd(MAX_DECK_SOURCE_BYTES - 1)}가`)).toMatchObject({
      refusal: { code: 'source-too-large' },
    })
  })
})
