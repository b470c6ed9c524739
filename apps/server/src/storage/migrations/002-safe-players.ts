import type { Migration } from '../migrate'
import { dateSeatClaims } from './date-seat-claims'

export const safePlayers: Migration = [
  'alter table log add column room_format integer not null default 1',
  'alter table rooms add column is_loaded integer not null default 0',

  'alter table players add column login text',
  'alter table players add column login_hash text',
  'alter table players add column password_hash text',
  'create unique index players_by_login on players (login_hash)',
  `create table sessions (
    id text not null primary key,
    player_id text not null references players on delete cascade,
    user_agent text not null,
    is_by_short_code integer not null,
    short_code_hash text unique,
    short_code_expires_at bigint,
    created_at bigint not null,
    seen_at bigint not null
  )`,
  'create index sessions_by_player on sessions (player_id)',
  `create table cookies (
    hash text not null primary key,
    session_id text not null references sessions on delete cascade,
    created_at bigint not null
  )`,
  'create index cookies_by_session on cookies (session_id)',

  // Each token that exists becomes a session of its own.
  `insert into sessions (id, player_id, user_agent, is_by_short_code, created_at, seen_at)
    select substr(hash, 1, 16), player_id, '', 0, created_at, created_at from tokens`,
  'alter table tokens rename to player_tokens',
  `create table tokens (
    hash text not null primary key,
    session_id text not null references sessions on delete cascade,
    created_at bigint not null
  )`,
  'insert into tokens select hash, substr(hash, 1, 16), created_at from player_tokens',
  'drop table player_tokens',
  'create index tokens_by_session on tokens (session_id)',

  // These keep a player's history and balance from scanning their whole ledger.
  'create index ledger_details on ledger (player_id, game, at) where detail is not null',
  'create index ledger_amounts on ledger (player_id, game, amount) where amount != 0',

  'alter table game_players add column seated_seq integer not null default 0',
  dateSeatClaims,
]
