import type { IslandCommand } from '../commands'
import type { Exchange } from '../rules/checks'
import type { Outlook } from './outlook'
import type { Weights } from './weights'

/** What a trade is worth to a bot. It takes one that is above 0, and proposes one that is at least 1. */
export type Appraiser = (trade: Exchange) => number

export interface Strategy {
  weights?: Weights
  /** A move on the bot's own turn; with undefined it just rolls, ends its turn or makes the first legal move. */
  takeTurn(outlook: Outlook): IslandCommand | undefined
  discard(outlook: Outlook): IslandCommand
  /** Only trades that the bot has the cards for are appraised. */
  appraise(outlook: Outlook): Appraiser
  /** Returns the way to guess whether one of these seats would take a trade. Without it, anything is worth asking. */
  guessAnswers?(outlook: Outlook, partners: number[]): (trade: Exchange) => boolean
}
