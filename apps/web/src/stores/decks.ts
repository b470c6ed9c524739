import { ApiError, callApi } from '@playuniare/client'
import {
  type Deck,
  type DeckImport,
  deckImportSchema,
  deckListSchema,
  deckSchema,
  exportDeck,
} from '@playuniare/core/decks'
import {
  findSampleDeck,
  isSampleDeckId,
  type SavedDeck,
  sampleDeckNames,
  savedDeckSchema,
} from '@playuniare/core/decks'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { z } from 'zod'
import { useStored } from '@/browser/stored'
import { locale } from '@/locales/i18n'
import { usePlayerStore } from './player'

const DEFAULT_DECK_ID = 'sample-1'
const pathOf = (deckId: string): string => `/api/decks/${encodeURIComponent(deckId)}`

/** The player's decks. The server holds them; a copy here lets solo practice start without it. */
export const useDecksStore = defineStore('decks', () => {
  const player = usePlayerStore()
  const saved = useStored<SavedDeck[]>('decks', z.array(savedDeckSchema), [])
  const chosenId = useStored('last-deck', z.string(), DEFAULT_DECK_ID)
  /** The last deck opened from someone else's link. */
  const borrowed = useStored<SavedDeck | null>('borrowed-deck', savedDeckSchema.nullable(), null)
  let changeCount = 0

  const isMine = (deckId: string): boolean => saved.value.some((deck) => deck.deckId === deckId)
  const findKnown = (deckId: string): SavedDeck | undefined =>
    [...saved.value, borrowed.value].find((deck) => deck?.deckId === deckId) ?? undefined

  /** A deck that needs no request, as plain data that can be stored or cloned. */
  function peek(deckId: string): Deck | undefined {
    const sample = findSampleDeck(deckId)
    if (sample && isSampleDeckId(deckId)) return { ...sample, name: sampleDeckNames[deckId][locale.value] }
    const deck = findKnown(deckId)
    return deck ? deckSchema.parse(deck) : undefined
  }

  function remember(deck: SavedDeck): void {
    changeCount++
    const replace = (known: SavedDeck): SavedDeck => (known.deckId === deck.deckId ? deck : known)
    saved.value = isMine(deck.deckId) ? saved.value.map(replace) : [deck, ...saved.value]
  }

  function forget(deckId: string): void {
    changeCount++
    saved.value = saved.value.filter((deck) => deck.deckId !== deckId)
    if (borrowed.value?.deckId === deckId) borrowed.value = null
  }

  async function refresh(): Promise<void> {
    if (player.playerId === undefined) return
    const changesBefore = changeCount
    const { decks } = await player.call('/api/me/decks', deckListSchema)
    // A list asked for before a change does not hold it.
    if (changeCount === changesBefore) saved.value = decks
    else await refresh()
  }

  /** Asks the server for a deck as it is now. Undefined if there is none; it throws if the server is away. */
  async function fetchDeck(deckId: string): Promise<SavedDeck | undefined> {
    try {
      const deck = await callApi(pathOf(deckId), savedDeckSchema)
      if (isMine(deckId)) remember(deck)
      else if (!isSampleDeckId(deckId)) borrowed.value = deck
      return deck
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 404) throw error
      forget(deckId)
      return undefined
    }
  }

  async function loadDeck(deckId: string): Promise<Deck | undefined> {
    if (!peek(deckId)) await fetchDeck(deckId).catch(() => undefined)
    return peek(deckId)
  }

  async function importSource(source: string): Promise<DeckImport> {
    const answer = await player.call('/api/decks', deckImportSchema, { body: { source } })
    const { deckId, name, cards, actionPointCards, warnings } = answer
    if (deckId !== null && name !== null) {
      // Those with a line are about this source, not the deck.
      remember({ deckId, name, cards, actionPointCards, warnings: warnings.filter(({ line }) => !line) })
    }
    return answer
  }

  async function update(deckId: string, changes: Partial<Deck>): Promise<void> {
    remember(await player.call(pathOf(deckId), savedDeckSchema, { method: 'PATCH', body: changes }))
  }

  async function remove(deckId: string): Promise<void> {
    await player.call(pathOf(deckId), z.unknown(), { method: 'DELETE' })
    forget(deckId)
  }

  // A recovery code makes this browser another player.
  watch(
    () => player.playerId,
    () => refresh().catch(() => undefined),
  )

  return {
    saved,
    lastDeckId: computed(() => (peek(chosenId.value) ? chosenId.value : DEFAULT_DECK_ID)),
    choose: (deckId: string) => void (chosenId.value = deckId),
    isMine,
    peek,
    warningsOf: (deckId: string) => findKnown(deckId)?.warnings ?? [],
    loadDeck,
    fetchDeck,
    refresh,
    importSource,
    saveCopy: (deck: Deck) => importSource(exportDeck(deck)),
    update,
    remove,
  }
})
