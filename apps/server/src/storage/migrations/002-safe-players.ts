import type { Migration } from './migration'

export const safePlayers: Migration = () => [
  'alter table log add column room_format integer not null default 1',
  'alter table rooms add column is_loaded integer not null default 0',
  'alter table decks add column version integer not null default 1',
]
