export { BOT_LEVELS, type BotLevel, isBotLevel } from './bots'
export type { IslandCommand } from './commands'
export { type EventOf, isIslandEvent, type IslandEvent } from './events'
export { inspectPosition, positionSchema } from './inspect'
export {
  type Board,
  type Development,
  DEVELOPMENTS,
  handOf,
  type IslandOptions,
  isIsland,
  optionsSchema,
  PIECE_SUPPLY,
  type ReadonlyIsland,
  type ReadonlyOffer,
  type Terrain,
  YIELDS,
} from './island'
export {
  type Amounts,
  amounts,
  covers,
  listCards,
  PRICES,
  type Purchase,
  type ReadonlyAmounts,
  type Resource,
  RESOURCES,
  total,
} from './resources'
export { awaitedSeats } from './rules/awaited'
export { knownPoints, publicPoints } from './rules/awards'
export { checkBankTrade, checkCardPlay, checkOffer, checkPurchase, plentySize, sitesFor } from './rules/checks'
export { pipsOf, tradeRates } from './rules/production'
export { robberTiles, victimsAt } from './rules/robber'
export { playSeries } from './simulate'
export { at, CORNERS, SIDES, TILES } from './topology'
