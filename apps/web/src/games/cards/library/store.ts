import { baseNumberOf, cardLibrarySchema, entryOf, type LibraryCard, readPrinting } from '@playuniare/core/decks'
import { sampleCards, titleOf } from '@playuniare/core/decks'
import { groupBy } from 'es-toolkit'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { callAsVisitor } from '@/platform/membership'
import { keepIfEqual } from '@/platform/keep-if-equal'
import { describeFailure } from '@/platform/locales/common'
import type { PicturedCard } from '../faces/catalog'
import { searchIn } from './card-search'

/** A card in its usual art, with its place in the library. A number with no set has an empty one. */
export type ShelvedCard = LibraryCard & PicturedCard & { title: string; set: string }

/** The operator may add pictures at any time, though seldom. */
const FRESH_FOR_MS = 60_000

function shelve(card: LibraryCard): ShelvedCard[] {
  const printing = readPrinting(card.cardNumber)
  if (!printing) return []
  const imageFileName = card.imageFileNames[0] ?? entryOf(printing, 1).imageFileName
  return [{ ...card, imageFileName, title: titleOf(card.cardNumber), set: printing.set ?? '' }]
}

/** Every card that this server has a picture or facts of. The sample cards come last. */
export const useLibraryStore = defineStore('library', () => {
  const served = shallowRef<LibraryCard[]>()
  /** Why there are no cards from the server, worded. */
  const failure = shallowRef<string>()
  let askedAt = -Infinity

  const samples = sampleCards.map((card) => ({ ...card, imageFileNames: [] }))
  const cards = computed(() => [...(served.value ?? []), ...samples].flatMap(shelve))
  const byBaseNumber = computed(() => groupBy(cards.value, ({ cardNumber }) => baseNumberOf(cardNumber)))

  async function load(): Promise<void> {
    if (performance.now() - askedAt < FRESH_FOR_MS) return
    askedAt = performance.now()
    failure.value = undefined
    try {
      served.value = keepIfEqual(served.value, (await callAsVisitor('/api/cards', cardLibrarySchema)).cards)
    } catch (error) {
      askedAt = -Infinity
      if (!served.value) failure.value = describeFailure(error)
    }
  }

  /** Every picture of a card: its other art, and its prints in other sets. */
  function artsOf(cardNumber: string): PicturedCard[] {
    return (byBaseNumber.value[baseNumberOf(cardNumber)] ?? []).flatMap(({ cardNumber, imageFileNames }) =>
      imageFileNames.map((imageFileName) => ({ cardNumber, imageFileName })),
    )
  }

  return {
    cards,
    search: computed(() => searchIn(cards.value)),
    isLoading: computed(() => !served.value && !failure.value),
    hasOnlySamples: computed(() => !served.value?.length),
    hasFacts: computed(() => !served.value?.length || served.value.some(({ name }) => name)),
    failure,
    load,
    artsOf,
  }
})
