import { callApi } from '@playuniare/client'
import { type BuiltDeck, deckListSchema, exportDeck } from '@playuniare/core/decks'
import type { Credentials } from '@playuniare/core/protocol'
import { askToConfirm } from '@/components/confirmation'
import { showToast } from '@/components/toasts'
import { useSignInText } from '@/player/locales/sign-in'
import { usePlayerStore } from '@/player/store'
import { describeDeckFailure } from './locales/decks'
import { useDecksStore } from './store'

const listOf = (deck: BuiltDeck): string => exportDeck({ ...deck, name: '' })

/** The earlier player's decks whose lists this browser's present player does not have, oldest first. */
async function findMissingDecks({ token }: Credentials): Promise<BuiltDeck[]> {
  const [theirs, own] = await Promise.all([
    callApi('/api/me/decks', deckListSchema, { token }),
    usePlayerStore().call('/api/me/decks', deckListSchema),
  ])
  const ownLists = new Set(own.decks.map(listOf))
  return theirs.decks.filter((deck) => !ownLists.has(listOf(deck))).reverse()
}

/**
 * Asks whether to copy an earlier player's decks, who keeps them either way. It tells of its own failures, and asking
 * again copies only the rest. False if there was nothing to ask about.
 */
export async function offerToCopyDecks(earlier: Credentials): Promise<boolean> {
  const { t } = useSignInText()
  const player = usePlayerStore()
  const { playerId } = player
  try {
    const decks = await findMissingDecks(earlier)
    const count = decks.length
    if (count === 0) return false
    const isWanted = await askToConfirm({
      title: t('copyDecks.question', { count }),
      description: t('copyDecks.hint', { from: earlier.name, to: player.name }),
      confirmLabel: t('copyDecks.confirm'),
      cancelLabel: t('copyDecks.decline'),
    })
    if (!isWanted) return true
    for (const deck of decks) {
      if (player.playerId !== playerId) return true
      await useDecksStore().create(deck)
    }
    showToast(t('copyDecks.done', { count }), { tone: 'success' })
  } catch (failure) {
    showToast(`${describeDeckFailure(failure)} ${t('copyDecks.failed')}`, { tone: 'danger' })
  }
  return true
}
