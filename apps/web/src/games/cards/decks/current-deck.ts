import { type Deck, isSampleDeckId } from '@playuniare/core/decks'
import { promiseTimeout, useDocumentVisibility, useTimeoutPoll } from '@vueuse/core'
import { isEqual } from 'es-toolkit'
import { watch } from 'vue'
import { showToast } from '@/components/toasts'
import { useDeckText } from './locales/decks'
import { useDecksStore } from './store'

const POLL_EVERY_MS = 3000
/** How long solo play waits for the server before it deals the browser's copy. */
const PATIENCE_MS = 600
/** After that, it does not wait again for this long: one start asks for each deck more than once. */
const IMPATIENT_FOR_MS = 3000

let lastSlowAt = -Infinity

/** Keeps the browser's copy of a deck up to date while the page is in sight, since it may be edited anywhere. */
export function followDeck(deckId: () => string | null | undefined): void {
  const decks = useDecksStore()
  const visibility = useDocumentVisibility()
  async function check(): Promise<void> {
    const id = deckId()
    // While the server is away, the copy is the best there is.
    if (id && !isSampleDeckId(id) && visibility.value === 'visible') await decks.fetchDeck(id).catch(() => undefined)
  }
  useTimeoutPoll(check, POLL_EVERY_MS)
  watch([deckId, visibility], check, { immediate: true })
}

/** A deck for solo play: as it is now, or as it was last seen if the server is away or slow. Undefined if deleted. */
export async function loadCurrentDeck(deckId: string): Promise<Deck | undefined> {
  const decks = useDecksStore()
  const copy = decks.peek(deckId)
  if (isSampleDeckId(deckId)) return copy
  const asking = decks.fetchDeck(deckId).catch(() => undefined)
  const isImpatient = performance.now() - lastSlowAt < IMPATIENT_FOR_MS
  const late = copy ? [promiseTimeout(isImpatient ? 0 : PATIENCE_MS).then(() => 'late')] : []
  if ((await Promise.race([asking, ...late])) !== 'late') return decks.peek(deckId)
  if (!isImpatient) lastSlowAt = performance.now()
  void asking.then((newer) => {
    if (!newer || isEqual(copy?.cards, newer.cards)) return
    showToast(useDeckText().t('play.outdated', { name: newer.name }))
  })
  return copy
}
