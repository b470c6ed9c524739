import type { CardInfo, Translated } from '../card-info'
import { cardNumberOf, plainText, readPrinting } from '../card-number'
import { clip } from '../deck-name'
import { keyOf } from '../spreadsheet'
import { colorWords, columnNames, kindWords, triggerWords, type Column } from './columns'

/** One card of a catalog file: its values by `keyOf` their names. */
export interface CatalogRecord {
  line: number
  fields: ReadonlyMap<string, string>
}

export interface CatalogProblem {
  line: number
  message: string
}

const blanks = new Set(['', '-', 'none', 'null', 'n/a', '없음', 'なし'])

/** Reads what it can of a record. A value that it cannot read is reported and left out. */
export function readCard({ line, fields }: CatalogRecord, report: (problem: CatalogProblem) => void): CardInfo[] {
  const valuesOf = (column: Column): string[] =>
    [...columnNames[column]]
      .map((name) => fields.get(name)?.trim() ?? '')
      .filter((value) => !blanks.has(plainText(value).toLowerCase()))

  function read<Value>(column: Column, parse: (text: string) => Value | undefined): Value | undefined {
    const [text] = valuesOf(column)
    if (text === undefined) return undefined
    const value = parse(plainText(text))
    if (value === undefined) report({ line, message: `Cannot read "${clip(text, 60)}" as ${column}` })
    return value
  }

  const choice = <Value>(column: Column, words: [Value, ReadonlySet<string>][]): Value | undefined =>
    read(column, (text) => {
      // The first word is enough: catalogs write "[Draw] Draw a card".
      const keys = [keyOf(text), keyOf(/\p{L}+/u.exec(text)?.[0] ?? '')]
      return words.find(([, spellings]) => keys.some((key) => spellings.has(key)))?.[0]
    })

  // "3,000", "3.000", "3000.0", "3000+" and "3000 BP" are all 3000: no value on a card has a fraction.
  const number = (column: Column): number | undefined =>
    read(column, (text) => {
      const [, digits] = /^(\d{1,3}[,. ']\d{3}|\d{1,6})(?:[.,]0{1,2})?\+?(?: ?\p{L}{1,8})?$/u.exec(text) ?? []
      return digits === undefined ? undefined : Number(digits.replace(/\D/, ''))
    })

  function translated(english: Column, korean: Column): Translated | undefined {
    const [en, ko] = [english, korean].map((column) => valuesOf(column)[0]?.replace(/\r\n?/g, '\n'))
    const either = en ?? ko
    return either === undefined ? undefined : { en: either, ko: ko ?? either }
  }

  const numbers = valuesOf('cardNumber')
  const printing = numbers.map(readPrinting).find(Boolean)
  if (!printing) {
    report({ line, message: `Cannot read "${clip(numbers[0] ?? '', 60)}" as a card number` })
    return []
  }
  const cardNumber = cardNumberOf(printing)
  return [
    {
      cardNumber,
      name: translated('name', 'koreanName') ?? { en: cardNumber, ko: cardNumber },
      kind: choice('kind', kindWords),
      color: choice('color', colorWords),
      energyCost: number('energyCost'),
      apCost: number('apCost'),
      generatedEnergy: number('generatedEnergy'),
      bp: number('bp'),
      trigger: choice('trigger', triggerWords),
      raid: translated('raid', 'koreanRaid'),
      text: translated('text', 'koreanText'),
    },
  ]
}
