export { type Card, type Face, faceOf, plainCard, type Position, type ReadonlyCard } from './card'
export type { CardName, Destination, TableCommandInput } from './commands'
export { type Ask, type EffectTarget, MAX_EFFECT_TARGETS, type ReadonlyEffect } from './effect'
export { type EventOf, isTableEvent, type TableEvent } from './events'
export { chanceToDraw, expandEntries, unseenFaces } from './faces'
export { cardsGame } from './game'
export { cardsBeneath, layoutLine, LINE_SLOTS, type PlacedStack, slotAt, slotPosition } from './line-layout'
export {
  BP_MARKS,
  BP_STEP,
  bpChangeOf,
  type Duration,
  DURATIONS,
  type Keyword,
  type KeywordGrant,
  KEYWORDS,
  type Marks,
  MAX_BP_CHANGE,
  MAX_COUNTERS,
  MAX_GRANTS,
  MAX_NOTE_LENGTH,
  NO_MARKS,
  type ReadonlyMarks,
} from './marks'
export { predict } from './predict'
export { type CardFacts, cardFactsSchema } from './record-facts'
export { isTableSignal, type TableSignal } from './signals'
export {
  cardsIn,
  fieldCards,
  findCard,
  findOpenCard,
  HAND_LIMIT,
  isOnField,
  isTable,
  lookedAt,
  type LookKind,
  MAX_SEAT_CARDS,
  OPENING_HAND_SIZE,
  opponentOf,
  optionsSchema,
  type Phase,
  PHASES,
  type ReadonlySide,
  type ReadonlyTable,
  STARTING_LIFE,
  type Table,
  type TableOptions,
} from './table'
export { isHiddenZone, isLine, type Line, type Zone, ZONES } from './zones'
