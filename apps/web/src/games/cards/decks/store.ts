import { ApiError, callApi } from '@playuniare/client'
import {
  type Deck,
  type DeckImport,
  deckFileSchema,
  deckImportSchema,
  deckListSchema,
  deckSchema,
} from '@playuniare/core/decks'
import { exportDeck, findSampleDeck, isSampleDeckId } from '@playuniare/core/decks'
import { type SavedDeck, sampleDeckNames, savedDeckSchema } from '@playuniare/core/decks'
import { defineStore } from 'pinia'
import { shallowReactive, watch } from 'vue'
import { z } from 'zod'
import { keepIfEqual } from '@/platform/keep-if-equal'
import { locale } from '@/platform/locales/i18n'
import { usePlayerStore } from '@/player/store'
import { useDeckCopies } from './deck-copies'

const pathOf = (deckId: string): string => `/api/decks/${encodeURIComponent(deckId)}`
const hasCode = (error: unknown, code: string): boolean => error instanceof ApiError && error.code === code

/** `deck` is the deck as it is now: with the changes, or with the newer save that they would have undone. */
interface SaveOutcome {
  isSaved: boolean
  deck: SavedDeck
}

/** Whether saving `changes`, made to `base`, would undo something that was saved since. */
function wouldUndo(changes: Partial<Deck>, base: Deck, newer: Deck): boolean {
  return deckSchema.keyof().options.some((field) => {
    const differs = (deck: Partial<Deck>): boolean => keepIfEqual(newer[field], deck[field]) !== newer[field]
    return field in changes && differs(base) && differs(changes)
  })
}

/** The player's decks, and those opened from links. The server holds them; the browser has copies. */
export const useDecksStore = defineStore('decks', () => {
  const player = usePlayerStore()
  const copies = useDeckCopies(() => player.playerId)
  /** Decks that the server has said it does not have. */
  const goneIds = shallowReactive(new Set<string>())

  const isMine = (deckId: string): boolean => copies.mine.value.some((deck) => deck.deckId === deckId)

  /** A deck that needs no request, as plain data that can be stored or cloned. */
  function peek(deckId: string): Deck | undefined {
    const sample = findSampleDeck(deckId)
    if (sample && isSampleDeckId(deckId)) return { ...sample, name: sampleDeckNames[deckId][locale.value] }
    const deck = copies.find(deckId)
    return deck && deckSchema.parse(deck)
  }

  /** An answer that was asked for before a change, or as another player, may not hold now. Then it asks again. */
  async function read<Answer>(ask: () => Promise<Answer>, keep: (answer: Answer) => void): Promise<Answer> {
    const [playerId, changeCount] = [player.playerId, copies.changeCount()]
    const answer = await ask()
    if (playerId !== player.playerId || changeCount !== copies.changeCount()) return read(ask, keep)
    keep(answer)
    return answer
  }

  /** Keeps the answer to a change, unless the browser has become another player while it was on its way. */
  async function write<Answer>(ask: () => Promise<Answer>, keep: (answer: Answer) => void): Promise<Answer> {
    const { playerId } = player
    const answer = await ask()
    // With no player before, the request itself brought one.
    if (playerId === undefined || playerId === player.playerId) keep(answer)
    return answer
  }

  async function refresh(): Promise<void> {
    await read(
      async () => (player.playerId === undefined ? undefined : player.call('/api/me/decks', deckListSchema)),
      (list) => list && copies.replaceMine(list.decks),
    )
  }

  /** Asks the server for a deck as it is now. Undefined if there is none; it throws if the server is away. */
  function fetchDeck(deckId: string): Promise<SavedDeck | undefined> {
    const ask = (): Promise<SavedDeck | undefined> =>
      callApi(pathOf(deckId), savedDeckSchema).catch((error: unknown) => {
        if (hasCode(error, 'not-found')) return undefined
        throw error
      })
    return read(ask, (deck) => {
      if (!deck) return forget(deckId)
      goneIds.delete(deckId)
      if (isMine(deckId)) copies.keepMine(deck)
      else if (!isSampleDeckId(deckId)) copies.keepBorrowed(deck)
    })
  }

  function forget(deckId: string): void {
    goneIds.add(deckId)
    copies.forget(deckId)
  }

  function importSource(source: string): Promise<DeckImport> {
    return write(
      () => player.call('/api/decks', deckImportSchema, { body: { source } }),
      (answer) => {
        // Warnings with a line are about this source, not the deck.
        const deck = savedDeckSchema.safeParse({ ...answer, warnings: answer.warnings.filter(({ line }) => !line) })
        if (deck.success) copies.keepMine(deck.data)
      },
    )
  }

  /** Saves changes that were made to `base`. A newer save is in the way only if it changed the same part. */
  async function save(base: SavedDeck, changes: Partial<Deck>): Promise<SaveOutcome> {
    const { deckId, version } = base
    const ask = (): Promise<SavedDeck> =>
      player.call(pathOf(deckId), savedDeckSchema, { method: 'PATCH', body: { ...changes, version } })
    try {
      return { isSaved: true, deck: await write(ask, copies.keepMine) }
    } catch (error) {
      const newer = hasCode(error, 'deck-changed') && (await fetchDeck(deckId))
      if (!newer) throw error
      return wouldUndo(changes, base, newer) ? { isSaved: false, deck: newer } : save(newer, changes)
    }
  }

  async function remove(deckId: string): Promise<void> {
    await player.call(pathOf(deckId), z.unknown(), { method: 'DELETE' })
    forget(deckId)
    copies.unchoose(deckId)
  }

  watch(
    () => player.playerId,
    () => refresh().catch(() => undefined),
  )

  return {
    saved: copies.mine,
    /** It stays chosen if it is deleted elsewhere, so that no other deck is dealt in its place without a word. */
    lastDeckId: copies.chosenId,
    choose: copies.choose,
    isMine,
    isGone: (deckId: string) => goneIds.has(deckId),
    find: copies.find,
    peek,
    warningsOf: (deckId: string) => copies.find(deckId)?.warnings ?? [],
    fetchDeck,
    refresh,
    importSource,
    decodeFile: async (bytes: ArrayBuffer) =>
      (await player.call('/api/deck-files', deckFileSchema, { body: bytes })).source,
    saveCopy: (deck: Deck) => importSource(exportDeck(deck)),
    save,
    remove,
  }
})
