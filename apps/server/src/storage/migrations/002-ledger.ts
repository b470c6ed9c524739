import type { Migration } from './migration'

export const ledger: Migration = () => [
  `create table ledger (
    player_id text not null references players,
    game text not null,
    key text not null,
    amount integer not null,
    detail text,
    at bigint not null,
    primary key (player_id, game, key)
  )`,
]
