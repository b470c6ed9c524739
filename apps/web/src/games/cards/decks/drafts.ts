import { builtDeckSchema, savedDeckSchema } from '@playuniare/core/decks'
import { isEqual } from 'es-toolkit'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { z } from 'zod'
import { useStored } from '@/platform/stored'
import { usePlayerStore } from '@/player/store'

/** Stands for the id of a deck that has never been saved. */
export const NEW_DECK = 'new'

const draftSchema = z.object({
  draftId: z.number(),
  ownerId: z.string().optional(),
  deckId: z.string(),
  /** The save that the edits were made to. There is none if they will become a new deck. */
  base: savedDeckSchema.optional(),
  deck: builtDeckSchema,
})
export type Draft = z.infer<typeof draftSchema>

/** Edits that are not saved yet, kept by the browser at every change. Two tabs may each have a draft of one deck. */
export const useDraftsStore = defineStore('deck-drafts', () => {
  const player = usePlayerStore()
  const stored = useStored<Draft[]>('deck-drafts', z.array(draftSchema), [])
  const lastIdHere = useStored('last-deck-draft', z.number(), 0, 'tab')
  /** The last changed first. */
  const mine = computed(() => stored.value.filter(({ ownerId }) => !ownerId || ownerId === player.playerId))

  function find(deckId: string): Draft | undefined {
    const ofDeck = mine.value.filter((draft) => draft.deckId === deckId)
    return ofDeck.find(({ draftId }) => draftId === lastIdHere.value) ?? ofDeck[0]
  }

  /** If another tab has changed it since, it is that tab's now, and stays. */
  function without(draft: Draft | undefined): Draft[] {
    return stored.value.filter(({ draftId, deck }) => draftId !== draft?.draftId || !isEqual(deck, draft.deck))
  }

  function remove(draft: Draft | undefined): void {
    if (draft) stored.value = without(draft)
  }

  function keep(edits: Omit<Draft, 'draftId' | 'ownerId'>, replaced: Draft | undefined): Draft {
    const others = without(replaced)
    const isFree = replaced && others.every(({ draftId }) => draftId !== replaced.draftId)
    const draft = { ...edits, draftId: isFree ? replaced.draftId : Math.random(), ownerId: player.playerId }
    stored.value = [draft, ...others]
    lastIdHere.value = draft.draftId
    return draft
  }

  return { mine, find, keep, remove, prefer: ({ draftId }: Draft) => void (lastIdHere.value = draftId) }
})
