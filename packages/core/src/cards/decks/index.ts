export * from './card-info'
export {
  baseNumberOf,
  entryOf,
  isActionPoint,
  isSameCard,
  plainText,
  type Printing,
  readPrinting,
  titleOf,
} from './card-number'
export * from './catalog/card-index'
export * from './catalog/read-catalog'
export * from './deck'
export { tidyDeckName } from './deck-name'
export * from './deck-warnings'
export * from './export-deck'
export * from './http'
export * from './import/import-deck'
export * from './problem'
export * from './samples/sample-cards'
export * from './samples/sample-decks'
export * from './statistics'
export * from './source-report'
