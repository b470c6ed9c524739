import type { Migration } from '../migrate'

export const firstRelease: Migration = [
  `create table players (
    id text not null primary key,
    name text not null,
    recovery_hash text unique,
    created_at bigint not null,
    seen_at bigint not null
  )`,
  `create table tokens (
    hash text not null primary key,
    player_id text not null references players on delete cascade,
    created_at bigint not null
  )`,
  'create index tokens_by_player on tokens (player_id)',

  `create table ledger (
    player_id text not null references players,
    game text not null,
    key text not null,
    amount integer not null,
    detail text,
    at bigint not null,
    primary key (player_id, game, key)
  )`,

  `create table rooms (
    code text not null primary key,
    game text not null,
    epoch integer not null,
    status text not null,
    host_id text not null,
    seat_count integer not null,
    created_at bigint not null,
    updated_at bigint not null
  )`,
  `create table members (
    room_code text not null references rooms on delete cascade,
    seat integer not null,
    player_id text not null,
    name text not null,
    primary key (room_code, seat)
  )`,
  'create index members_by_player on members (player_id)',
  `create table log (
    room_code text not null references rooms on delete cascade,
    seq integer not null,
    at bigint not null,
    format integer not null,
    player_id text not null,
    command_id text,
    seat integer,
    events text not null,
    primary key (room_code, seq)
  )`,
  // Our client's ids start with the time, so with the id first, the entries of all rooms go to the same few pages.
  'create unique index log_by_command on log (command_id, room_code, player_id)',
  `create table snapshots (
    room_code text not null references rooms on delete cascade,
    seq integer not null,
    state text not null,
    primary key (room_code, seq)
  )`,

  `create table games (
    room_code text not null references rooms on delete cascade,
    game_number integer not null,
    start_seq integer not null,
    end_seq integer,
    started_at bigint not null,
    ended_at bigint,
    result text,
    primary key (room_code, game_number)
  )`,
  `create table game_players (
    room_code text not null,
    game_number integer not null,
    seat integer not null,
    player_id text not null,
    name text not null,
    has_consented integer not null,
    primary key (room_code, game_number, seat),
    foreign key (room_code, game_number) references games on delete cascade
  )`,
  'create index game_players_by_player on game_players (player_id)',
]
