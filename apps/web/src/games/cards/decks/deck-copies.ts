import { type SavedDeck, savedDeckSchema } from '@playuniare/core/decks'
import { isEqual } from 'es-toolkit'
import { computed, type ComputedRef, shallowReactive, watch } from 'vue'
import { z } from 'zod'
import { keepIfEqual } from '@/platform/keep-if-equal'
import { useStored } from '@/platform/stored'

const DEFAULT_DECK_ID = 'sample-1'
const MAX_BORROWED_DECKS = 50

// A copy from before decks had versions gets one that the server never has, so that it cannot pass for the newest.
const copySchema = savedDeckSchema.extend({ version: z.int().default(0) })
const ownCopySchema = copySchema.extend({ ownerId: z.string().optional() })

interface DeckCopies {
  /** The decks of whoever this browser is now. */
  mine: ComputedRef<SavedDeck[]>
  chosenId: ComputedRef<string>
  /** Rises whenever a copy changes, in this tab or another. */
  changeCount(): number
  choose(deckId: string): void
  find(deckId: string): SavedDeck | undefined
  replaceMine(decks: SavedDeck[]): void
  keepMine(deck: SavedDeck): void
  /** Keeps a deck that was opened from someone else's link. */
  keepBorrowed(deck: SavedDeck): void
  forget(deckId: string): void
  /** Goes back to the first sample, if that deck is the chosen one. */
  unchoose(deckId: string): void
}

/** What this browser remembers of decks, shared by its tabs. It lets solo practice start without the server. */
export function useDeckCopies(playerId: () => string | undefined): DeckCopies {
  const own = useStored('decks', z.array(ownCopySchema), [])
  const borrowed = useStored('borrowed-decks', z.array(copySchema), [])
  const lastChosenId = useStored('last-deck', z.string(), DEFAULT_DECK_ID)
  /** What this tab has borrowed, so that another tab that fills the list takes nothing off this one's screen. */
  const borrowedHere = shallowReactive(new Map<string, SavedDeck>())
  let changeCount = 0
  watch([own, borrowed], () => changeCount++, { flush: 'sync' })

  const mine = computed(() => own.value.filter(({ ownerId }) => ownerId === playerId()))
  const chosenId = computed(() => {
    const chosen = own.value.find(({ deckId }) => deckId === lastChosenId.value)
    return chosen && chosen.ownerId !== playerId() ? DEFAULT_DECK_ID : lastChosenId.value
  })
  const without = (decks: SavedDeck[], id: string): SavedDeck[] => decks.filter(({ deckId }) => deckId !== id)

  function find(id: string): SavedDeck | undefined {
    return [...mine.value, ...borrowed.value].find(({ deckId }) => deckId === id) ?? borrowedHere.get(id)
  }

  function replaceMine(decks: SavedDeck[]): void {
    // An earlier player's choice goes with their decks.
    lastChosenId.value = chosenId.value
    own.value = keepIfEqual(
      own.value,
      decks.map((deck) => ({ ...deck, ownerId: playerId() })),
    )
    // A link may have been opened before it was known whose deck it is.
    for (const { deckId } of decks) forgetBorrowed(deckId)
  }

  function keepMine(deck: SavedDeck): void {
    const index = mine.value.findIndex(({ deckId }) => deckId === deck.deckId)
    const decks: SavedDeck[] = mine.value
    replaceMine(index < 0 ? [deck, ...decks] : decks.with(index, deck))
  }

  function keepBorrowed(deck: SavedDeck): void {
    borrowedHere.set(deck.deckId, keepIfEqual(borrowedHere.get(deck.deckId), deck))
    const known = borrowed.value.find(({ deckId }) => deckId === deck.deckId)
    if (isEqual(known, deck)) return
    borrowed.value = [deck, ...without(borrowed.value, deck.deckId)].filter(
      ({ deckId }, index) => index < MAX_BORROWED_DECKS || deckId === chosenId.value,
    )
  }

  function forgetBorrowed(id: string): void {
    borrowedHere.delete(id)
    if (borrowed.value.some(({ deckId }) => deckId === id)) borrowed.value = without(borrowed.value, id)
  }

  function forget(id: string): void {
    if (mine.value.some(({ deckId }) => deckId === id)) replaceMine(without(mine.value, id))
    forgetBorrowed(id)
  }

  // The first release marked no owners, and kept one borrowed deck.
  own.value = keepIfEqual(
    own.value,
    own.value.map((deck) => ({ ...deck, ownerId: deck.ownerId ?? playerId() })),
  )
  const onlyBorrowed = useStored<SavedDeck | null>('borrowed-deck', copySchema.nullable(), null)
  if (onlyBorrowed.value && !find(onlyBorrowed.value.deckId)) keepBorrowed(onlyBorrowed.value)
  onlyBorrowed.value = null

  return {
    mine,
    chosenId,
    changeCount: () => changeCount,
    choose: (deckId) => void (lastChosenId.value = deckId),
    unchoose: (deckId) => void (lastChosenId.value === deckId && (lastChosenId.value = DEFAULT_DECK_ID)),
    find,
    replaceMine,
    keepMine,
    keepBorrowed,
    forget,
  }
}
