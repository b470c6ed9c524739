import type { Migration } from '../migrate'

export const doorsAndMatches: Migration = [
  'alter table rooms add column is_listed integer not null default 0',
  'alter table rooms add column door text',
  'alter table rooms add column match_state text',
  'create index listed_rooms on rooms (updated_at) where is_listed = 1',
]
