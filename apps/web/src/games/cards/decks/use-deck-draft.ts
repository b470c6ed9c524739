import { ApiError } from '@playuniare/client'
import { type Deck, type DeckEntry, isActionPoint, MAX_DECK_NAME_LENGTH, type SavedDeck } from '@playuniare/core/decks'
import { computed, type ComputedRef, type Ref, ref, shallowRef } from 'vue'
import { describeDeckFailure, useDeckText } from './locales/decks'
import { useDecksStore } from './store'

type Lists = Omit<Deck, 'name'>

interface DeckDraft {
  /** A card taken down to 0 stays in it until the deck is saved, so that it can be put back. */
  draft: Ref<Deck>
  /** What a save would hold. */
  kept: ComputedRef<Lists>
  isChanged: ComputedRef<boolean>
  isSaving: Ref<boolean>
  /** A save went through, and the draft was changed again while it was on its way. */
  hasLaterChanges: Ref<boolean>
  /** Why the last save failed, worded. */
  failure: Ref<string | undefined>
  /** What stands in the way of a save: a newer one, or that the deck is no longer this player's to change. */
  conflict: Ref<SavedDeck | 'gone' | undefined>
  change(entry: DeckEntry, by: number): void
  save(): Promise<void>
  replace(newer: SavedDeck): Promise<void>
  saveAsCopy(): Promise<void>
}

/** The edits to one deck. `onSaved` hears which deck holds them, once none is left unsaved. */
export function useDeckDraft(opened: SavedDeck, onSaved: (deckId: string) => void): DeckDraft {
  const { t } = useDeckText()
  const decks = useDecksStore()
  let base = opened
  const draft = shallowRef<Deck>(opened)
  const lastSaved = shallowRef(draft.value)
  const isChanged = computed(() => draft.value !== lastSaved.value)
  const isSaving = ref(false)
  const hasLaterChanges = ref(false)
  const failure = ref<string>()
  const conflict = shallowRef<SavedDeck | 'gone'>()
  const kept = computed(() => ({
    cards: draft.value.cards.filter(({ count }) => count > 0),
    actionPointCards: draft.value.actionPointCards.filter(({ count }) => count > 0),
  }))

  function change(entry: DeckEntry, by: number): void {
    const part = isActionPoint(entry.cardNumber) ? 'actionPointCards' : 'cards'
    const entries = draft.value[part]
    const found = entries.find(({ imageFileName }) => imageFileName === entry.imageFileName)
    const changed = { ...entry, count: Math.max(0, (found?.count ?? 0) + by) }
    draft.value = {
      ...draft.value,
      [part]: found ? entries.with(entries.indexOf(found), changed) : [...entries, changed],
    }
    failure.value = undefined
  }

  /** `send` gives the id of the deck that now holds the draft, or nothing if there is a conflict. */
  async function saveBy(send: () => Promise<string | null>): Promise<void> {
    if (isSaving.value) return
    const sent = draft.value
    isSaving.value = true
    failure.value = undefined
    try {
      const deckId = await send()
      if (deckId === null) return
      conflict.value = undefined
      lastSaved.value = sent
      hasLaterChanges.value = isChanged.value
      if (!isChanged.value) onSaved(deckId)
    } catch (error) {
      const isGone = error instanceof ApiError && ['not-found', 'not-owner'].includes(error.code)
      conflict.value = isGone ? 'gone' : undefined
      if (!isGone) failure.value = describeDeckFailure(error)
    } finally {
      isSaving.value = false
    }
  }

  function saveOver(replaced: SavedDeck): Promise<void> {
    return saveBy(async () => {
      const { isSaved, deck } = await decks.save(replaced, kept.value)
      if (isSaved) base = deck
      else conflict.value = deck
      return isSaved ? deck.deckId : null
    })
  }

  function saveAsCopy(): Promise<void> {
    return saveBy(async () => {
      const space = MAX_DECK_NAME_LENGTH - t('conflict.copyName', { name: '' }).length
      const name = conflict.value === 'gone' ? base.name : t('conflict.copyName', { name: base.name.slice(0, space) })
      const { deckId } = await decks.saveCopy({ name, ...kept.value })
      if (deckId === null) throw new ApiError('empty-deck', 'A deck needs at least one card', 400)
      base = decks.find(deckId) ?? base
      return deckId
    })
  }

  const save = (): Promise<void> => saveOver(base)
  return {
    draft,
    kept,
    isChanged,
    isSaving,
    hasLaterChanges,
    failure,
    conflict,
    change,
    save,
    replace: saveOver,
    saveAsCopy,
  }
}
