import { type RawBuilder, sql as raw } from 'kysely'
import type { Migration, MigrationStep } from './migrate'
import { migrations } from './migrations'

/** A table that a game keeps for itself. Each row belongs to a player, and keeps that player from the clean-up. */
export interface GameTable {
  name: string
  /** The column that holds the player's id. */
  playerColumn: string
  /** Its steps, by the number of the migration that they end. The steps of a released number never change. */
  migrationSteps: Record<number, MigrationStep[]>
}

/** The whole database: the tables of `tables.ts`, and those of the games. */
export interface Schema {
  migrations: readonly Migration[]
  gameTables: readonly GameTable[]
}

export function schemaWith(gameTables: readonly GameTable[]): Schema {
  const numbers = gameTables.flatMap(({ migrationSteps }) => Object.keys(migrationSteps).map(Number))
  const migrationAt = (index: number): Migration => [
    ...(migrations[index] ?? []),
    ...gameTables.flatMap(({ migrationSteps }) => migrationSteps[index + 1] ?? []),
  ]
  const length = Math.max(migrations.length, ...numbers)
  return { migrations: Array.from({ length }, (_, index) => migrationAt(index)), gameTables }
}

/** A condition on a row of `players`: the player has played a game, is in a tournament, or has a row in a ledger or a game's table. */
export function hasBelongings({ gameTables }: Schema): RawBuilder<boolean> {
  const ownTables = [
    ...['gamePlayers', 'ledger', 'enteredLists'].map((name) => ({ name, playerColumn: 'playerId' })),
    { name: 'tournaments', playerColumn: 'organiserId' },
  ]
  const conditions = [...ownTables, ...gameTables].map(
    ({ name, playerColumn }) =>
      raw`exists (select 1 from ${raw.table(name)} where ${raw.ref(playerColumn)} = players.id)`,
  )
  return raw`(${raw.join(conditions, raw` or `)})`
}
