import {
  type BuiltDeck,
  builtDeckSchema,
  deckFileSchema,
  type DeckImport,
  deckImportSchema,
} from '@playuniare/core/decks'
import { deckListSchema, findSampleDeck, isSampleDeckId, MAX_DECK_NAME_LENGTH } from '@playuniare/core/decks'
import { type SavedDeck, sampleDeckNames, savedDeckSchema } from '@playuniare/core/decks'
import { MAX_DECKS_PER_PLAYER, tidyDeckName } from '@playuniare/core/decks'
import { isEqual, mapValues } from 'es-toolkit'
import { defineStore } from 'pinia'
import { shallowReactive, watch } from 'vue'
import { z } from 'zod'
import { codeOfFailure } from '@/platform/locales/common'
import { callAsVisitor } from '@/platform/membership'
import { locale } from '@/platform/locales/i18n'
import { usePlayerStore } from '@/player/store'
import { useDeckCopies } from './deck-copies'
import { useDeckText } from './locales/decks'

const pathOf = (deckId: string): string => `/api/decks/${encodeURIComponent(deckId)}`

/** `deck` is the deck as it is now: with the changes, or with the newer save that they would have undone. */
interface SaveOutcome {
  isSaved: boolean
  deck: SavedDeck
}

/** Whether saving `changes`, made to `base`, would undo something that was saved since. */
function wouldUndo(changes: Partial<BuiltDeck>, base: BuiltDeck, newer: BuiltDeck): boolean {
  return builtDeckSchema.keyof().options.some((field) => {
    const differs = (deck: Partial<BuiltDeck>): boolean => !isEqual(newer[field], deck[field])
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
  function peek(deckId: string): BuiltDeck | undefined {
    const sample = findSampleDeck(deckId)
    if (sample && isSampleDeckId(deckId)) return { ...sample, name: sampleDeckNames[deckId][locale.value] }
    const deck = copies.find(deckId)
    return deck && builtDeckSchema.parse(deck)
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
      callAsVisitor(pathOf(deckId), savedDeckSchema).catch((error: unknown) => {
        if (codeOfFailure(error) === 'not-found') return undefined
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

  /** `mends` is an earlier try at this list, whose deck it replaces. */
  function importSource(source: string, mends?: { deckId: string; version: number }): Promise<DeckImport> {
    return write(
      () => player.call('/api/decks', deckImportSchema, { body: { source, mends } }),
      (answer) => {
        // Warnings with a line are about this source, not the deck.
        const deck = savedDeckSchema.safeParse({ ...answer, warnings: answer.warnings.filter(({ line }) => !line) })
        if (deck.success) copies.keepMine(deck.data)
        // The answer has no cover, and does not say what became of the earlier try.
        if (mends || !answer.isNew) refresh().catch(() => undefined)
      },
    )
  }

  function create(deck: BuiltDeck): Promise<SavedDeck> {
    return write(() => player.call('/api/me/decks', savedDeckSchema, { body: deck }), copies.keepMine)
  }

  const isTaken = (name: string): boolean => copies.mine.value.some((deck) => deck.name === name)

  /** That name, with a number if a deck has it already. */
  function freeName(name: string, number = 1): string {
    const tried = number === 1 ? name : `${name} ${number}`
    return isTaken(tried) ? freeName(name, number + 1) : tried
  }

  function saveCopy(deck: BuiltDeck): Promise<SavedDeck> {
    const { t } = useDeckText()
    const space = MAX_DECK_NAME_LENGTH - `${t('conflict.copyName', { name: '' })} ${MAX_DECKS_PER_PLAYER}`.length
    const name = isTaken(deck.name) ? t('conflict.copyName', { name: tidyDeckName(deck.name, space) }) : deck.name
    return create({ ...deck, name: freeName(name) })
  }

  /** Saves changes that were made to `base`. A newer save is in the way only if it changed the same part. */
  async function save(base: SavedDeck, changes: Partial<BuiltDeck>): Promise<SaveOutcome> {
    const { deckId, version } = base
    // JSON has no undefined, so a cover is taken away by null.
    const body = { ...mapValues(changes, (value) => value ?? null), version }
    const ask = (): Promise<SavedDeck> => player.call(pathOf(deckId), savedDeckSchema, { method: 'PATCH', body })
    try {
      return { isSaved: true, deck: await write(ask, copies.keepMine) }
    } catch (error) {
      if (codeOfFailure(error) === 'not-found') forget(deckId)
      const newer = codeOfFailure(error) === 'deck-changed' && (await fetchDeck(deckId))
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
    create,
    freeName,
    saveCopy,
    save,
    remove,
  }
})
