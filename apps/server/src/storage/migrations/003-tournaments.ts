import type { Migration } from '../migrate'

export const tournaments: Migration = [
  `create table tournaments (
    id text not null primary key,
    organiser_id text not null references players,
    record text not null,
    revision integer not null,
    is_over integer not null,
    created_at bigint not null,
    updated_at bigint not null
  )`,
  'create index tournaments_by_organiser on tournaments (organiser_id)',
  `create table entered_lists (
    tournament_id text not null references tournaments on delete cascade,
    player_id text not null references players,
    name text not null,
    set_up text not null,
    primary key (tournament_id, player_id)
  )`,
  'create index entered_lists_by_player on entered_lists (player_id)',
  'alter table rooms add column tournament_id text references tournaments',
  'create index rooms_by_tournament on rooms (tournament_id) where tournament_id is not null',
]
