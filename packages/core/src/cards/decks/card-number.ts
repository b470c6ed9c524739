import type { DeckEntry } from './deck'

/** One printing of a card. */
export interface Printing {
  set: string | undefined
  /** The number without its set, as in `HTR-2-001`. Reprints share it. */
  baseNumber: string
  /** 0 for the usual art. */
  art: number
}

const SET = '[A-Z][A-Z0-9]{1,9}'
const TITLE = '[A-Z][A-Z0-9]{1,4}|(?<=[/_-])\\d[A-Z0-9]{2,3}'
const SERIAL = '[-_](?:\\d{1,2}|[A-Z])[-_](?:\\d{3}|[A-Z]{2}\\d{2})|[-_]AP\\d{2}'
const ART = '[-_](?:P|ALT)(\\d{0,2})'
/** The shape of a number in folded text. Every repeat is bounded, so a match takes constant time. */
export const PRINTING_PATTERN = `(?:(${SET})[/_-])?(${TITLE})(${SERIAL})(?:${ART})?(?:\\.(?:PNG|JPE?G|WEBP))?`
const wholePrinting = new RegExp(`^${PRINTING_PATTERN}$`)

/** Normalising sorts a run of accents in quadratic time, and no real text has a long one. */
function limitMarks(text: string): string {
  return text.replace(/[\p{M}\uff9e\uff9f]{8,}/gu, '')
}

/** Makes plain what an input method or a word processor changed: widths, dashes, odd spaces, times signs. */
export function plainText(text: string): string {
  if (!/[\u0080-\uffff]/.test(text)) return text.trim()
  return limitMarks(text)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2015\u2212]|(?<=\w)\u30fc(?=\w)/g, '-')
    .replace(/[×✕✖]/g, 'x')
    .replaceAll('\u2044', '/')
    .trim()
}

/** Reads a card number or an image's file name, in any case. */
export function readPrinting(text: string): Printing | undefined {
  const [, set, title, serial, art] = wholePrinting.exec(plainText(text).toUpperCase()) ?? []
  if (title === undefined || serial === undefined) return undefined
  // Some promotional AP cards really are printed with an underscore.
  const baseNumber = title + (serial.startsWith('_AP') ? serial : serial.replaceAll('_', '-'))
  return { set, baseNumber, art: art === undefined ? 0 : Number(art || 1) }
}

/** A quick test of whether a longer text has a card's number in it. */
export function hasCardNumber(text: string): boolean {
  return /[a-z\d][-_][a-z\d]{1,2}[-_]\d{3}(?!\d)|[-_]AP\d\d/i.test(plainText(text))
}

export function cardNumberOf({ set, baseNumber }: Printing): string {
  return set === undefined ? baseNumber : `${set}/${baseNumber}`
}

/** The number with its art, as a list writes it. */
export function codeOf(printing: Printing): string {
  return cardNumberOf(printing) + (printing.art > 0 ? `_p${printing.art}` : '')
}

export function entryOf(printing: Printing, count: number): DeckEntry {
  return { cardNumber: cardNumberOf(printing), imageFileName: `${codeOf(printing).replace('/', '_')}.png`, count }
}

export function baseNumberOf(cardNumber: string): string {
  return cardNumber.slice(cardNumber.indexOf('/') + 1)
}

/** A number with no set is the same card as that number in any set. */
export function isSameCard(one: string, other: string): boolean {
  return one === other || one === baseNumberOf(other) || other === baseNumberOf(one)
}

export function titleOf(cardNumber: string): string {
  return baseNumberOf(cardNumber).split(/[-_]/, 1).join('')
}

export function isActionPoint(cardNumber: string): boolean {
  return /[-_]AP\d\d$/.test(cardNumber)
}

/** Of several fields that name one card, the one that says most: its set, its art. */
export function fullest(printings: readonly (Printing | undefined)[]): Printing | undefined {
  const known = printings.filter((printing) => printing !== undefined)
  const sameCard = known.filter(({ baseNumber }) => baseNumber === known[0]?.baseNumber)
  return sameCard.sort((one, other) => codeOf(other).length - codeOf(one).length)[0]
}
