import { type BuiltDeck, sampleDeckIds } from '@playuniare/core/decks'
import { useEventListener } from '@vueuse/core'
import { computed, type ComputedRef, ref, type Ref } from 'vue'
import { describeDeckFailure } from './locales/decks'
import { useDecksStore } from './store'

export interface ListedDeck {
  deckId: string
  deck: BuiltDeck
}

interface DeckList {
  mine: ComputedRef<ListedDeck[]>
  samples: ComputedRef<ListedDeck[]>
  /** Set when the list could not be refreshed and is the last one seen. */
  failure: Ref<string | undefined>
}

export function useDeckList(): DeckList {
  const decks = useDecksStore()
  const failure = ref<string>()
  const listed = (deckId: string): ListedDeck[] => {
    const deck = decks.peek(deckId)
    return deck ? [{ deckId, deck }] : []
  }
  function refresh(): void {
    decks.refresh().then(
      () => (failure.value = undefined),
      (error: unknown) => (failure.value = describeDeckFailure(error)),
    )
  }
  refresh()
  // The player may be back from changing their decks in another browser.
  useEventListener('focus', refresh)
  return {
    mine: computed(() => decks.saved.flatMap(({ deckId }) => listed(deckId))),
    samples: computed(() => sampleDeckIds.flatMap(listed)),
    failure,
  }
}
