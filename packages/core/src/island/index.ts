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
  MAX_SEATS,
  optionsSchema,
  PIECE_SUPPLY,
  type ReadonlyIsland,
  type ReadonlyOffer,
  type Terrain,
  YIELDS,
} from './island'
export { kitOf } from './kit'
export { luckOf } from './notes'
export {
  addTo,
  type Amounts,
  amounts,
  covers,
  listCards,
  ONE_OF_EACH,
  only,
  PRICES,
  type Purchase,
  PURCHASES,
  type ReadonlyAmounts,
  type Resource,
  RESOURCES,
  total,
} from './resources'
export { awaitedSeats, unansweredSeats } from './rules/awaited'
export { AWARD_POINTS, knownPoints, publicPoints } from './rules/awards'
export {
  checkBankTrade,
  checkCardPlay,
  checkOffer,
  checkPurchase,
  type Exchange,
  isOnOffer,
  partnersOf,
  plentySize,
  sitesFor,
  type Terms,
} from './rules/checks'
export { pipsOf, tradeRates } from './rules/production'
export { robberTiles, victimsAt } from './rules/robber'
export { playSeries } from './simulate'
export { at, type Corner, type Side, type TilePlace, type Topology, topologyOf } from './topology'
