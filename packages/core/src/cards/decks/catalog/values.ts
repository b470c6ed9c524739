import type { CardColor, CardKind, Trigger } from '../card-info'
import { plainText } from '../card-number'
import { keyOf } from '../field-names'
import { colorWords, kindWords, triggerClues, triggerWords } from './columns'

type Words<Value> = [Value, ReadonlySet<string>][]

const blanks = new Set(['', '-', 'ー', 'none', 'null', 'false', 'n/a', 'no trigger', '없음', 'なし', '無', '无'])
const anyColor = new RegExp(
  colorWords
    .flatMap(([, words]) => [...words])
    .sort((one, other) => other.length - one.length)
    .join('|'),
  'gi',
)

export function isBlank(text: string): boolean {
  return text.length < 12 && blanks.has(plainText(text).toLowerCase())
}

/** The value that the whole text names. */
export function exactly<Value>(words: Words<Value>, text: string): Value | undefined {
  const key = keyOf(text)
  return words.find(([, spellings]) => spellings.has(key))?.[0]
}

/** The first word is enough: catalogs write "[Draw] Draw a card". */
function byFirstWord<Value>(words: Words<Value>, text: string): Value | undefined {
  return exactly(words, text) ?? exactly(words, /\p{L}+/u.exec(text)?.[0] ?? '')
}

export function readKind(text: string): CardKind | undefined {
  return byFirstWord(kindWords, text.replace(/card|카드|カード|卡/gi, ''))
}

export function readTrigger(text: string): Trigger | undefined {
  const label = byFirstWord(triggerWords, text.replace(/trigger|트리거|トリガー/gi, ' '))
  return label ?? triggerClues.find(([, clue]) => clue.test(text))?.[0]
}

/** "3,000", "3.000", "3000.0", "3000+", "BP 3000" and "3000 BP" are all 3000: no value on a card has a fraction. */
export function readNumber(text: string): number | undefined {
  const shape = /^(?:[AB]P:? ?)?(\d{1,3}[,. ']\d{3}|\d{1,6})(?:[.,]0{1,2})?\+?(?: ?\p{L}{1,8})?$/iu
  const [, digits] = shape.exec(plainText(text)) ?? []
  return digits === undefined ? undefined : Number(digits.replace(/\D/, ''))
}

/** The colours of a text that holds nothing else but their amounts: `紫2`, `緑緑`, `[Red] x1`. */
export function colorsIn(text: string): CardColor[] {
  const plain = plainText(text)
  if (!/^[\s\d[\]()【】{}:,/|*+x色-]*$/i.test(plain.replace(anyColor, ''))) return []
  return (plain.match(anyColor) ?? []).flatMap((word) => exactly(colorWords, word) ?? [])
}

export function readColor(text: string): CardColor | undefined {
  return colorsIn(text)[0] ?? byFirstWord(colorWords, text)
}

/** A number, or the amounts beside colours. A dash there is none. */
export function readEnergyCost(text: string): number | undefined {
  if (colorsIn(text).length === 0) return readNumber(text)
  const plain = plainText(text)
  const amounts = plain.match(/\d{1,6}/g)?.map(Number)
  return amounts ? amounts.reduce((sum, amount) => sum + amount) : plain.includes('-') ? 0 : undefined
}

/** Cards print this one as a symbol for each energy, so `緑緑` is 2. */
export function readGeneratedEnergy(text: string): number | undefined {
  return readEnergyCost(text) ?? (colorsIn(text).length || undefined)
}

/** A yes-or-no column says that a card has something, but not what. */
export function readWords(text: string): string | undefined {
  return /^true$/i.test(text) ? undefined : text
}

export function splitTraits(text: string): string[] {
  const traits = text
    .split(/[\n,;/|、，／]|[\]］】]\s*[[［【]/)
    .map((trait) => trait.replace(/^[\s"'[［【]+|["'\]］】]+$/g, '').trim())
  return traits.filter((trait) => !isBlank(trait))
}
