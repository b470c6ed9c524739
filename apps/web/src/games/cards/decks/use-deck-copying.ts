import type { BuiltDeck } from '@playuniare/core/decks'
import type { Ref } from 'vue'
import { useRouter } from 'vue-router'
import { showToast } from '@/components/toasts'
import { useTask } from '@/components/use-task'
import { describeDeckFailure, useDeckText } from './locales/decks'
import { useDecksStore } from './store'

/** Saves a copy of any deck to the player's own, and opens the copy's page. */
export function useDeckCopying(): { isCopying: Ref<boolean>; copy(deck: BuiltDeck): Promise<void> } {
  const decks = useDecksStore()
  const router = useRouter()
  const { isBusy, run } = useTask(describeDeckFailure)

  async function copy(deck: BuiltDeck): Promise<void> {
    const { deckId } = await decks.saveCopy(deck)
    showToast(useDeckText().t('import.saved'), { tone: 'success' })
    await router.push(`/d/${deckId}`)
  }

  return { isCopying: isBusy, copy: (deck) => run(() => copy(deck)) }
}
