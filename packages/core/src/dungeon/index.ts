export { costOf } from './combat/amounts'
export { checkCard, checkPotion, playsLeft } from './combat/checks'
export { answerTo, type CardPick, openPick } from './combat/picks'
export {
  type Forecast,
  forecast,
  type Harmed,
  type Intent,
  type Preview,
  previewCard,
  previewPotion,
} from './combat/previews'
export { aimOf, allEffectsOf, targetsFor } from './combat/targets'
export { countdownOf, RULE_KEY } from './combat/triggers'
export { type Ping, PING_NOTES, type RunCommand, signalSchema } from './commands'
export * from './content/content'
export { type Effect, type PickAction, STATUSES, type StatusId } from './content/effects'
export { contentIcons } from './content/icons'
export { CLASS_IDS, unlockIdSchema } from './content/schemas'
export type * from './content/schemas'
export type { RunEvent } from './events'
export { dungeonGame } from './game'
export { ABSTAINED } from './journey'
export { dailyKey, PROGRESS, purchaseOf, readHistory, readProgress, RUN_KEY } from './ledger'
export { bossOf, type NodeState, nodeState, reachableNodes } from './map'
export * from './party'
export {
  dailyResultSchema,
  type Leaderboard,
  leaderboardSchema,
  type Profile,
  profileSchema,
  type RunRecord,
} from './profile'
export type { RefusalReason } from './refusals'
export { pickableCards } from './rooms/gains'
export { canSkip, checkOption, pickActionOf } from './rooms/options'
export * from './run'
export { furyRound, ruleOf } from './scaling'
export { partingSouls, type ScoreLine, scoreOf } from './score'
export { dayOf, highestAscension } from './setup'
export * from './text/text'
