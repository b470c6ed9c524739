import type { GameTable } from '../../storage/schema'
import type { ServerGame } from '../server-game'
import type { CatalogOptions } from './print-catalog'

const decks: GameTable = {
  name: 'decks',
  playerColumn: 'ownerId',
  migrationSteps: {
    1: [
      `create table decks (
        id text not null primary key,
        owner_id text not null references players,
        name text not null,
        fingerprint text not null,
        content text not null,
        created_at bigint not null,
        updated_at bigint not null,
        unique (owner_id, fingerprint)
      )`,
    ],
    2: ['alter table decks add column version integer not null default 1'],
    // A copy may have its original's list. SQLite cannot drop a constraint, so the table is made again.
    3: [
      'alter table decks rename to unique_decks',
      `create table decks (
        id text not null primary key,
        owner_id text not null references players,
        name text not null,
        fingerprint text not null,
        content text not null,
        created_at bigint not null,
        updated_at bigint not null,
        version integer not null default 1
      )`,
      'insert into decks select * from unique_decks',
      'drop table unique_decks',
      'create index decks_by_owner on decks (owner_id, fingerprint)',
    ],
  },
}

export const cards: ServerGame = {
  title: { en: 'Card table', ko: '카드 테이블' },
  serve: async (routes, services) => (await import('./serve')).serveCards(routes, services),
  tables: [decks],
  addCommands({ program }) {
    program
      .command('deck')
      .description('Reads a deck list, link, JSON or CSV file and prints its cards and problems.')
      .argument('<file>', 'the file, or - for standard input')
      .option('--json', 'print what POST /api/decks would answer')
      .action(async (file: string, { json = false }: { json?: boolean }) => {
        const { printDeck } = await import('./print-deck')
        process.exitCode = await printDeck(file, json)
      })
    program
      .command('catalog')
      .description('Reads a card catalog and prints which column gave each fact, and what was left out.')
      .argument('[file]', 'the file; PLAYUNIARE_CARD_CATALOG if none is given')
      .option('--columns <choices>', 'as in "bp=power, trigger=", in place of PLAYUNIARE_CARD_CATALOG_COLUMNS')
      .option('--json', 'print the cards too, and every problem')
      .action(async (file: string | undefined, options: CatalogOptions) => {
        const { printCatalog } = await import('./print-catalog')
        process.exitCode = await printCatalog(file, options)
      })
  },
}
