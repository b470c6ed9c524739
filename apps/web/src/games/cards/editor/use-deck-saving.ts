import { ApiError } from '@playuniare/client'
import { type BuiltDeck, dealtEntriesOf, type SavedDeck, titleOf } from '@playuniare/core/decks'
import { isEqual, pick } from 'es-toolkit'
import { type Ref, ref, shallowRef, watch } from 'vue'
import { describeDeckFailure } from '../decks/locales/decks'
import { useDecksStore } from '../decks/store'

/** What the edits were made to. Only the player's own deck has a `base`; edits to any other become a new deck. */
export interface Origin {
  deck: BuiltDeck
  base: SavedDeck | undefined
}

export interface DeckSaving {
  isSaving: Ref<boolean>
  /** A save went through, and the draft was changed again while it was on its way. */
  hasLaterChanges: Ref<boolean>
  /** Why the last save failed, worded. */
  failure: Ref<string | undefined>
  /** What stands in the way of a save: a newer one, or that the deck is no longer this player's to change. */
  conflict: Ref<SavedDeck | 'gone' | undefined>
  save(): Promise<void>
  replace(newer: SavedDeck): Promise<void>
  saveAsCopy(): Promise<void>
}

/** The parts that are saved, or left alone, as one. */
const PARTS = [['name'], ['coverImageFileName'], ['cards', 'actionPointCards', 'spareCards']] as const

/** Only the parts that were edited, so that what was saved elsewhere to another part stays. */
function changesOf(deck: BuiltDeck, before: BuiltDeck): Partial<BuiltDeck> {
  const fields = PARTS.filter((part) => part.some((field) => !isEqual(deck[field], before[field]))).flat()
  // A cover that was taken away has no key, and must be named all the same.
  return pick({ coverImageFileName: undefined, ...deck }, fields)
}

/** The ways to save a draft. `onSaved` hears what was sent, and the deck that now holds it. */
export function useDeckSaving(
  deck: Readonly<Ref<BuiltDeck>>,
  origin: Readonly<Ref<Origin>>,
  onSaved: (sent: BuiltDeck, saved: SavedDeck) => void,
): DeckSaving {
  const decks = useDecksStore()
  const isSaving = ref(false)
  const hasLaterChanges = ref(false)
  const failure = ref<string>()
  const conflict = shallowRef<SavedDeck | 'gone'>()

  /** `send` gives the deck that now holds the draft, or nothing if there is a conflict. */
  async function saveBy(send: (sent: BuiltDeck) => Promise<SavedDeck | undefined>): Promise<void> {
    if (isSaving.value) return
    const sent = deck.value
    if (dealtEntriesOf(sent).length === 0) return void (failure.value = describeDeckFailure({ code: 'empty-deck' }))
    isSaving.value = true
    failure.value = undefined
    try {
      const saved = await send(sent)
      if (!saved) return
      conflict.value = undefined
      hasLaterChanges.value = !isEqual(deck.value, sent)
      onSaved(sent, saved)
    } catch (error) {
      const isGone = error instanceof ApiError && ['not-found', 'not-owner'].includes(error.code)
      conflict.value = isGone ? 'gone' : undefined
      if (!isGone) failure.value = describeDeckFailure(error)
    } finally {
      isSaving.value = false
    }
  }

  function saveOver(replaced: SavedDeck): Promise<void> {
    return saveBy(async (sent) => {
      const outcome = await decks.save(replaced, changesOf(sent, origin.value.deck))
      if (!outcome.isSaved) conflict.value = outcome.deck
      return outcome.isSaved ? outcome.deck : undefined
    })
  }

  /** A deck that was given no name is called by its title. */
  function named(sent: BuiltDeck): BuiltDeck {
    return { ...sent, name: sent.name || decks.freeName(titleOf(dealtEntriesOf(sent)[0]?.cardNumber ?? '')) }
  }

  function save(): Promise<void> {
    const { base } = origin.value
    return base ? saveOver(base) : saveBy((sent) => decks.create(named(sent)))
  }

  watch(deck, () => (failure.value = undefined))
  return {
    isSaving,
    hasLaterChanges,
    failure,
    conflict,
    save,
    replace: saveOver,
    saveAsCopy: () => saveBy((sent) => decks.saveCopy(named(sent))),
  }
}
