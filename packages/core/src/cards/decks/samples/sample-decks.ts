import type { Translated } from '../card-info'
import { ACTION_POINT_CARD_COUNT, type BuiltDeck, type Deck, type DeckEntry } from '../deck'

export type SampleDeckId = 'sample-1' | 'sample-2'
export const sampleDeckIds: readonly SampleDeckId[] = ['sample-1', 'sample-2']

export const sampleDeckNames: Record<SampleDeckId, Translated> = {
  'sample-1': { en: 'Emberwing Caravan', ko: '잿불날개 대상단' },
  'sample-2': { en: 'Tidelight Observatory', ko: '물빛 천문대' },
}

const SAMPLE_SET = 'DEMO'
// Both decks have one curve, so that a first game is an even match.
const copiesByNumber = [4, 4, 4, 4, 4, 4, 3, 3, 4, 3, 2, 3, 4, 4]

function sampleDeck(id: SampleDeckId, title: string): Deck {
  const entry = (serial: string, count: number): DeckEntry => ({
    cardNumber: `${SAMPLE_SET}/${title}-1-${serial}`,
    imageFileName: `${SAMPLE_SET}_${title}-1-${serial}.png`,
    count,
  })
  return {
    name: sampleDeckNames[id].en,
    cards: copiesByNumber.map((count, index) => entry(String(index + 1).padStart(3, '0'), count)),
    actionPointCards: [entry('AP01', ACTION_POINT_CARD_COUNT)],
  }
}

export const sampleDecks: Record<SampleDeckId, Deck> = {
  'sample-1': sampleDeck('sample-1', 'EMB'),
  'sample-2': sampleDeck('sample-2', 'TID'),
}

export function isSampleDeckId(deckId: string): deckId is SampleDeckId {
  return Object.hasOwn(sampleDecks, deckId)
}

export function findSampleDeck(deckId: string): BuiltDeck | undefined {
  return isSampleDeckId(deckId) ? { ...sampleDecks[deckId], spareCards: [] } : undefined
}

export function isSampleCard(cardNumber: string): boolean {
  return cardNumber.startsWith(`${SAMPLE_SET}/`)
}
