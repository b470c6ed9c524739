import type { CardInfo } from '../card-info'
import { baseNumberOf, plainText } from '../card-number'

export interface CardIndex {
  /** A number with no set, or a reprint in another set, finds the same card. */
  find(cardNumber: string): CardInfo | undefined
  /** Cards that hold every word of the query, in either language. Names and numbers rank above rules text. */
  search(query: string, limit: number): CardInfo[]
}

const searchable = (...parts: (string | undefined)[]): string => plainText(parts.join(' ')).toLowerCase()

export function indexCards(cards: readonly CardInfo[]): CardIndex {
  const byNumber = new Map(cards.map((card) => [card.cardNumber, card]))
  const byBaseNumber = new Map(cards.toReversed().map((card) => [baseNumberOf(card.cardNumber), card]))
  let texts: { card: CardInfo; label: string; all: string }[] | undefined

  return {
    find: (cardNumber) => byNumber.get(cardNumber) ?? byBaseNumber.get(baseNumberOf(cardNumber)),
    search(query, limit) {
      const words = searchable(query).split(/\s+/).filter(Boolean)
      if (words.length === 0) return []
      texts ??= cards.map((card) => {
        const label = searchable(card.cardNumber, card.name.en, card.name.ko)
        return { card, label, all: searchable(label, card.text?.en, card.text?.ko) }
      })
      const holdsAll = (text: string): boolean => words.every((word) => text.includes(word))
      const found = texts.filter(({ all }) => holdsAll(all))
      const ranked = [...found.filter(({ label }) => holdsAll(label)), ...found.filter(({ label }) => !holdsAll(label))]
      return ranked.slice(0, limit).map(({ card }) => card)
    },
  }
}
