import type { Credentials } from '@playuniare/core/protocol'
import { defineContext } from '@/platform/context'

/** Offers to copy an earlier player's decks to the present one. False if there was nothing to copy. */
type CopyOffer = (earlier: Credentials) => Promise<boolean>

/** Decks belong to a game, so the root provides this. */
export const [provideCopyOffer, useCopyOffer] = defineContext('offer to copy decks', (offer: CopyOffer) => offer)
