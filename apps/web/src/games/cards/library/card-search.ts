import uFuzzy from '@leeoniya/ufuzzy'
import { isSameCard, entryOf, type LibraryCard, plainText, readPrinting } from '@playuniare/core/decks'
import { range } from 'es-toolkit'
import { disassemble, getChoseong } from 'es-hangul'

/** The cards that hold every word of a query. `near` has those that are a typo away, and only if nothing else was found. */
export interface Found<Card> {
  byLabel: Card[]
  byText: Card[]
  near: Card[]
}

/** This mode forgives one wrong letter in a word. */
const matcher = new uFuzzy({ intraMode: 1 })

/** Lone Korean letters stay as typed: normalising would join them into syllables. */
function wordsOf(query: string): string[] {
  const words = query.replaceAll('"', ' ').split(/\s+/)
  return words.map((word) => word.replace(/[^ㄱ-ㅣ]+/g, plainText).toLowerCase()).filter(Boolean)
}

const withoutMarks = (text: string): string => text.replace(/[/_-]/g, '')

/** Korean is compared letter by letter and without spaces, so a syllable that is half typed already finds its name. */
function linesOf({
  cardNumber,
  name,
  raid,
  text,
  traits = [],
}: LibraryCard): Record<'label' | 'initials' | 'bareNumber' | 'rules', string> {
  const korean = name?.ko.replaceAll(' ', '') ?? ''
  const label = plainText(`${cardNumber} ${name?.en ?? ''} ${korean}`).toLowerCase()
  const rules = [raid, text, ...traits].flatMap((part) => (part ? [part.en, part.ko] : []))
  return {
    label: `${label} ${disassemble(korean)}`,
    initials: getChoseong(korean),
    bareNumber: withoutMarks(cardNumber).toLowerCase(),
    rules: plainText(rules.join(' ')).toLowerCase(),
  }
}

/** Prepares a search of these cards. What it finds keeps their order. */
export function searchIn<Card extends LibraryCard>(cards: readonly Card[]): (query: string) => Found<Card> {
  const lines = cards.map(linesOf)
  const labels = lines.map(({ label }) => label)
  const initials = lines.map((line) => line.initials)
  const bareNumbers = lines.map(({ bareNumber }) => bareNumber)
  const texts = lines.map(({ label, rules }) => `${label} ${rules}`)
  const everyIndex = range(cards.length)
  const indexesWithRules = everyIndex.filter((index) => lines[index]?.rules)
  const cardsAt = (indexes: number[]): Card[] =>
    indexes.map((index) => cards[index]).filter((card) => card !== undefined)
  const holding = (haystack: string[], word: string, among: number[]): number[] =>
    among.filter((index) => haystack[index]?.includes(word))

  function narrowByLabel(among: number[], word: string): number[] {
    const letters = disassemble(word)
    const found = holding(/^[ㄱ-ㅎ]+$/.test(letters) ? initials : labels, letters, among)
    // On a phone's keyboard, a number is easier to type without its dashes.
    return found.length === 0 && /[a-z].*\d|\d{4}|_/.test(word)
      ? holding(bareNumbers, withoutMarks(word), among)
      : found
  }

  function findNumber(cardNumber: string): Card[] {
    return cards.filter((card) => isSameCard(card.cardNumber, cardNumber))
  }

  return (query) => {
    const printing = readPrinting(query)
    if (printing) return { byLabel: findNumber(entryOf(printing, 1).cardNumber), byText: [], near: [] }
    const words = wordsOf(query)
    const byLabel = words.reduce(narrowByLabel, everyIndex)
    const found = new Set(byLabel)
    const others = indexesWithRules.filter((index) => !found.has(index))
    const byText = words.reduce((among, word) => holding(texts, word, among), others)
    const mayBeTypo = byLabel.length + byText.length === 0 && words.every((word) => /^[a-z]+$/.test(word))
    const near = mayBeTypo ? words.reduce((among, word) => matcher.filter(labels, word, among) ?? [], everyIndex) : []
    return { byLabel: cardsAt(byLabel), byText: cardsAt(byText), near: cardsAt(near) }
  }
}
