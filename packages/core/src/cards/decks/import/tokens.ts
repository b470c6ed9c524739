import { plainText, PRINTING_PATTERN, readPrinting, type Printing } from '../card-number'
import { TIME_PATTERN } from './chat'

interface Span {
  text: string
  start: number
}

export interface CountToken extends Span {
  type: 'count'
  number: string
  /** `4x` points at the next card and `x4` at the one before. `4장` is surely a count; a bare `4` may be part of a name. */
  mark: 'next' | 'previous' | 'colon' | 'unit' | 'none'
}

/** With no printing, it is a mistyped number. */
export interface CardToken extends Span {
  type: 'card'
  printing: Printing | undefined
}

export type Token = CountToken | CardToken | (Span & { type: 'word' | 'separator' })

const CARD = `${PRINTING_PATTERN}(?=X ?-?\\d|(?![A-Z0-9]|[/_-][A-Z0-9]|\\.\\d))`
// A comma between digits is a decimal point, unless commas separate the entries.
const NUMBER = '[-+]?(?:\\d+(?:[./]\\d+)?|\\.\\d+)(?:(?<!,\\d{1,3}),\\d{1,3}(?![\\w,]))?'
const AFTER = '(?<times>X| ?\\*| X(?![A-Z0-9]))|(?<unit> ?(?:[장枚張张]|(?:[개매]|COPIES|COPY|PCS|EA)(?!\\p{L})))'
const BARE_END = '(?![\\p{L}\\d]|[-_./]\\w)|(?=[A-Z]{2}[A-Z0-9]{1,8}[/_-])'
const COUNT = `(?<before>[X*:=] ?)?(?<number>${NUMBER})(?:${AFTER}|${BARE_END})`
const WORD = '[A-Z0-9][\\w/.-]*|[^\\P{L}A-Z]+|\\*|:(?=[A-Z])'
// Every alternative consumes what it scans, so a line takes linear time.
const tokenPattern = new RegExp(`(?<card>${CARD})|${COUNT}|(?<separator>[,;|\\t])|${WORD}`, 'gu')
const mistypedNumber =
  /^(?:[A-Z]{2,4}\d\d[A-Z]{2}[/_-]|[A-Z0-9]{2,10}\/[A-Z0-9]{2,5}[-_]|[A-Z][A-Z0-9]{2,4}-\d-)|[A-Z]-\d-\d{3}/

const time = new RegExp(TIME_PATTERN, 'g')
// `-011_3` and `-011.3`, with whatever joins them to the next card. `-011_1.png` is a file.
const joinedCount =
  /(?<=[-_]\d{3}|[-_](?:p|ap|alt)\d{1,2})[_.~-](\d{1,2})(?:[_.~-](?!png|jpe?g|webp)(?=[a-z])|(?![\w.-]))/gi
// In `Golem 8 x 4` the sign belongs to the 4. Only at an entry's start does `4 x 8 Ball` mean four.
const signAfterName = /(?<=(?:[\p{L}.#]|[^\s,;|*•-] )\d{1,4}) ?[x*] ?(?=\d{1,2}(?![\w-]))/giu

/** A line in capitals and single spaces, without the numbering and emphasis of a formatted list. */
export function foldLine(line: string): string {
  return plainText(line)
    .replace(/\*\*|["`]/g, ' ')
    .replace(/ +/g, ' ')
    .replace(/(?<=\w) \/ (?=\w{3}-)|(?<=\d\d[a-z]{2})\/? (?=\w{3}-\w-)/gi, '/')
    .replace(/(?<=\.(?:png|jpe?g|webp))\?\S*/gi, '')
    .replace(/^\d{1,3}[.)] /, '')
    .replace(/(?<=\d x)(?=[A-Z])/g, ' ')
    .replace(time, ' ')
    .replace(joinedCount, (match, count: string) => `:${count}${/\d$/.test(match) ? '' : ','}`)
    .replace(signAfterName, ' x')
    .replace(/\b(no|vol|lv|ver|mk|ep)\. (?=\d)/gi, '$1.')
    .toUpperCase()
}

function markOf({ before, times, unit }: Record<string, string | undefined>): CountToken['mark'] {
  if (times) return 'next'
  if (unit) return 'unit'
  if (!before) return 'none'
  return /[:=]/.test(before) ? 'colon' : 'previous'
}

function tokenOf({ 0: text, index: start, groups = {} }: RegExpExecArray): Token {
  if (groups.number) return { type: 'count', text, start, number: groups.number, mark: markOf(groups) }
  if (groups.separator) return { type: 'separator', text, start }
  // The last part of a path or address may be an image's name.
  const name = groups.card ?? /[\w-]{1,40}\.(?:PNG|JPE?G|WEBP)$/.exec(text.slice(-48))?.[0]
  const printing = name === undefined ? undefined : readPrinting(name)
  return printing || mistypedNumber.test(text) ? { type: 'card', text, start, printing } : { type: 'word', text, start }
}

export function tokenize(foldedLine: string): Token[] {
  return Array.from(foldedLine.matchAll(tokenPattern), tokenOf)
}
