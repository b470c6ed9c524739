// `playuniare/core`. Every name here is a promise to those who import it.
export {
  type Card,
  cardsGame,
  isTable,
  type Table,
  type TableCommandInput,
  type TableEvent,
  type Zone,
} from '@playuniare/core/cards'
export { type Deck, sampleDecks } from '@playuniare/core/decks'
export {
  type Game,
  readReplay,
  type Replay,
  type Room,
  type RoomCommand,
  type RoomEvent,
} from '@playuniare/core/engine'
export { loadGame } from '@playuniare/core/games'
export type { Ack, Credentials, Refusal, Snapshot, Update } from '@playuniare/core/protocol'
