/** A record as the server or the solo database gives it. Its game knows which facts are in it. */
export type RecordWithFacts = Readonly<Record<string, unknown>>

/** What one game's record says on a topic. */
export interface TopicValue {
  /** Games with the same key are filtered and counted together. It stands in the page's address. */
  key: string
  /** Names that group of games. */
  label: string
  /** Groups are listed by this, from low to high, and then the most played first. */
  rank?: number
  /** For the game's line in the list. Without one, the line says nothing on the topic. */
  phrase?: string
  /** For the exported spreadsheet. */
  cell?: string | number
}

/** Something that "My games" can tell games apart by, such as the deck. It gets a filter and a CSV column. */
export interface RecordTopic {
  /** Its name in the page's address. */
  id: string
  title: string
  /** With one, the page also shows a win rate for each group. */
  ratesTitle?: string
  /** Undefined for a record whose facts are not there yet. */
  read(record: RecordWithFacts): TopicValue | undefined
}

/** It is handed all of the player's records of its game, newest first, and runs again when the language changes. */
export type RecordTopicsOf = (records: readonly RecordWithFacts[]) => RecordTopic[]
