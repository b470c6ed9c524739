import type { Migration } from '../migrate'

export const club: Migration = [
  // Records' facts. They are filled in when first asked for, so no log is read here and a large server starts at once.
  'alter table game_players add column facts text',
  'alter table game_players add column facts_seq integer not null default 0',

  // Doors and matches
  'alter table rooms add column is_listed integer not null default 0',
  'alter table rooms add column door text',
  'alter table rooms add column match_state text',
  'create index listed_rooms on rooms (updated_at) where is_listed = 1',

  // Shared replays, and who is in a listed room
  'alter table game_players add column is_sharing integer not null default 0',
  'alter table games add column share_id text',
  'create unique index games_by_share_id on games (share_id) where share_id is not null',
  `create table attendance (
    room_code text not null references rooms on delete cascade,
    node_id text not null,
    visitors text not null,
    expires_at bigint not null,
    primary key (room_code, node_id)
  )`,

  // Tournaments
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

  // Members and owners
  'alter table players add column banned_at bigint',
  'alter table players add column erased_at bigint',
  'alter table players add column owner_term text',
  'alter table sessions add column rescued_at bigint',
  `create table picture_cookies (
    hash text not null primary key,
    session_id text not null references sessions on delete cascade,
    created_at bigint not null
  )`,
  'create index picture_cookies_by_session on picture_cookies (session_id)',
  `create table rescue_codes (
    player_id text not null primary key references players on delete cascade,
    hash text not null unique,
    owner_id text not null,
    expires_at bigint not null
  )`,
  `create table owner_accesses (
    player_id text not null references players on delete cascade,
    kind text not null,
    owner_id text not null,
    at bigint not null,
    primary key (player_id, kind, owner_id)
  )`,
  `create table owner_deeds (
    id text not null primary key,
    at bigint not null,
    owner_id text not null,
    type text not null,
    player_id text,
    room_code text
  )`,
  'create table club_facts (name text not null primary key, value text not null)',
]
