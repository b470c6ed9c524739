import type { Migration } from '../migrate'

export const findingAndSharing: Migration = [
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
]
