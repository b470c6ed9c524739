import { type CardFacts, cardFactsSchema } from '@playuniare/core/cards'
import type { RecordTopic, RecordTopicsOf, RecordWithFacts, TopicValue } from '@/room/record-topics'
import { useDecksStore } from '../decks/store'
import { useCardRecordsText } from './locales/card-records'
import { type PlayedDeck, sortIntoDecks } from './played-decks'

/** Short, usual and long games. */
const TURN_RANGES = [
  { from: 0, to: 8 },
  { from: 9, to: 12 },
  { from: 13, to: Infinity },
]
const { t } = useCardRecordsText()

const unknown = (label = t('unknown')): TopicValue => ({ key: 'unknown', label, rank: Infinity })

function deckValue(deck: PlayedDeck | undefined): TopicValue {
  if (!deck) return unknown()
  const { key, name, number } = deck
  const label = number === undefined ? name : t('deck.numbered', { name, number })
  return { key, label, phrase: label, cell: label }
}

function opponentValue({ opponentTitle: title }: CardFacts): TopicValue {
  if (title === null) return unknown(t('opponent.unseen'))
  return { key: title, label: title, phrase: t('opponent.phrase', { title }), cell: title }
}

function orderValue({ isFirst }: CardFacts): TopicValue {
  if (isFirst === null) return unknown()
  const key = isFirst ? 'first' : 'second'
  const label = t(`order.${key}`)
  return { key, label, rank: isFirst ? 1 : 2, phrase: label, cell: label }
}

function turnsValue({ turnCount: count }: CardFacts): TopicValue {
  const range = TURN_RANGES.find(({ to }) => count !== null && count <= to)
  if (count === null || !range) return unknown()
  return {
    key: String(range.from),
    label: t(range.to === Infinity ? 'turns.open' : 'turns.range', range),
    rank: range.from,
    phrase: count > 0 ? t('turns.phrase', { count }) : undefined,
    cell: count,
  }
}

export function cardTopics(): RecordTopicsOf {
  const decks = useDecksStore()
  // For the decks' names as they are now. Until it answers, or if it cannot, the browser's copies do.
  decks.refresh().catch(() => undefined)

  return (records) => {
    const factsByRecord = new Map(records.map((record) => [record, cardFactsSchema.safeParse(record).data]))
    const known = [...factsByRecord.values()].filter((facts) => facts !== undefined)
    const deckOf = sortIntoDecks(known, (deckId) => decks.peek(deckId)?.name)
    const reading =
      (valueOf: (facts: CardFacts) => TopicValue): RecordTopic['read'] =>
      (record: RecordWithFacts) => {
        const facts = factsByRecord.get(record)
        return facts && valueOf(facts)
      }
    return [
      {
        id: 'deck',
        title: t('deck.title'),
        ratesTitle: t('deck.rates'),
        read: reading((facts) => deckValue(deckOf(facts))),
      },
      { id: 'against', title: t('opponent.title'), ratesTitle: t('opponent.rates'), read: reading(opponentValue) },
      { id: 'order', title: t('order.title'), ratesTitle: t('order.rates'), read: reading(orderValue) },
      { id: 'turns', title: t('turns.title'), read: reading(turnsValue) },
    ]
  }
}
