import { type BuiltDeck, MAX_DECK_CARDS, tidyDeckName } from '@playuniare/core/decks'
import { useRefHistory } from '@vueuse/core'
import { isEqual } from 'es-toolkit'
import { computed, type ComputedRef, type Ref, ref, shallowRef, watch } from 'vue'
import { showToast } from '@/components/toasts'
import { defineContext } from '@/platform/context'
import { useDraftsStore } from '../decks/drafts'
import { useDeckText } from '../decks/locales/decks'
import { useDecksStore } from '../decks/store'
import type { PicturedCard } from '../faces/catalog'
import { changeCount, type Lists, type Pile, sizeOfLargestPile, tidy } from './deck-edits'
import { type DeckSaving, type Origin, useDeckSaving } from './use-deck-saving'

const MAX_UNDOS = 200
const EMPTY_DECK: BuiltDeck = { name: '', cards: [], actionPointCards: [], spareCards: [] }

interface DeckDraft extends DeckSaving {
  name: Ref<string>
  lists: Readonly<Ref<Lists>>
  /** What a save would hold. */
  deck: ComputedRef<BuiltDeck>
  isChanged: ComputedRef<boolean>
  canUndo: Readonly<Ref<boolean>>
  change(lists: Lists): void
  add(pile: Pile, card: PicturedCard, count: number): void
  undo(): void
  discard(): void
}

const tidied = (deck: BuiltDeck): BuiltDeck => ({ name: tidyDeckName(deck.name), ...tidy(deck) })

/** The edits to one deck, or to a new one. `onSaved` hears which deck holds them, once none is left unsaved. */
function useDeckDraft(deckId: string, onSaved: (deckId: string) => void): DeckDraft {
  const decks = useDecksStore()
  const drafts = useDraftsStore()
  let stored = drafts.find(deckId)
  const base = stored ? stored.base : decks.saved.find((saved) => saved.deckId === deckId)
  const origin = shallowRef<Origin>({ base, deck: base ?? decks.peek(deckId) ?? EMPTY_DECK })
  const opened = stored?.deck ?? origin.value.deck
  const name = ref(opened.name)
  const lists = shallowRef(tidy(opened))
  const { undo, canUndo } = useRefHistory(lists, { capacity: MAX_UNDOS, flush: 'sync' })
  const deck = computed(() => tidied({ ...lists.value, name: name.value.trim() || origin.value.deck.name }))
  const isChanged = computed(() => !isEqual(deck.value, tidied(origin.value.deck)))

  const saving = useDeckSaving(deck, origin, (sent, saved) => {
    // The deck may have been given a name or a cover meanwhile, which stands unless that was edited here too.
    const isUntouched = isEqual(deck.value, sent)
    if (deck.value.name === sent.name) name.value = saved.name
    if (isUntouched) lists.value = tidy(saved)
    origin.value = { base: saved, deck: saved }
    // The editor may have been closed while the save was on its way, and then nothing watches.
    store()
    if (isUntouched) onSaved(saved.deckId)
  })

  function discard(): void {
    drafts.remove(stored)
    stored = undefined
  }

  function store(): void {
    if (!isChanged.value) return discard()
    const { base } = origin.value
    stored = drafts.keep({ deckId: base?.deckId ?? deckId, base, deck: deck.value }, stored)
  }

  function change(changed: Lists): void {
    if (sizeOfLargestPile(changed) <= MAX_DECK_CARDS) lists.value = changed
    else showToast(useDeckText().t('failures.too-many-cards'), { tone: 'danger' })
  }

  watch(deck, store)
  return {
    ...saving,
    name,
    lists,
    deck,
    isChanged,
    canUndo,
    change,
    add: (pile, card, count) => change(changeCount(lists.value, pile, card, count)),
    undo,
    discard,
  }
}

export const [provideDraft, useDraft] = defineContext('deck draft', useDeckDraft)
