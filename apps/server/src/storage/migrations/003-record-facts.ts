import type { Migration } from '../migrate'

// No log is read here, so a large server starts at once. A record's facts are filled in when it is first asked for.
export const recordFacts: Migration = [
  'alter table game_players add column facts text',
  'alter table game_players add column facts_seq integer not null default 0',
]
