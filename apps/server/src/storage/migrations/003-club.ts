import type { Migration } from '../migrate'

export const club: Migration = [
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
