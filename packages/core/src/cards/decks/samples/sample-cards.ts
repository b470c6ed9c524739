import type { CardInfo } from '../card-info'
import { emberCards } from './ember-cards'
import { tideCards } from './tide-cards'

/** The invented cards of the sample decks. They have drawn faces and no images. */
export const sampleCards: readonly CardInfo[] = [...emberCards, ...tideCards]
