import type { IslandCommand } from '../commands'
import type { ReadonlyAmounts } from '../resources'
import type { Outlook } from './outlook'

export interface Strategy {
  /** A move on the bot's own turn; undefined leaves it to the least that will do. */
  takeTurn(outlook: Outlook): IslandCommand | undefined
  discard(outlook: Outlook): IslandCommand
  /** Asked only if the bot has the cards. */
  likesTrade(outlook: Outlook, trade: { gives: ReadonlyAmounts; gets: ReadonlyAmounts; partner: number }): boolean
}
