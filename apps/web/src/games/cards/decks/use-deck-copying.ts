import type { BuiltDeck } from '@playuniare/core/decks'
import { type Ref, ref } from 'vue'
import { useRouter } from 'vue-router'
import { showToast } from '@/components/toasts'
import { describeDeckFailure, useDeckText } from './locales/decks'
import { useDecksStore } from './store'

/** Saves a copy of any deck to the player's own, and opens the copy's page. */
export function useDeckCopying(): { isCopying: Ref<boolean>; copy(deck: BuiltDeck): Promise<void> } {
  const decks = useDecksStore()
  const router = useRouter()
  const isCopying = ref(false)

  async function copy(deck: BuiltDeck): Promise<void> {
    isCopying.value = true
    try {
      const { deckId } = await decks.saveCopy(deck)
      showToast(useDeckText().t('import.saved'), { tone: 'success' })
      await router.push(`/d/${deckId}`)
    } catch (error) {
      showToast(describeDeckFailure(error), { tone: 'danger' })
    } finally {
      isCopying.value = false
    }
  }

  return { isCopying, copy }
}
