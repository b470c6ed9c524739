import { sql as raw } from 'kysely'
import { OperatorError } from '../platform/operator-error'
import type { Database, Write } from './database'

/** An SQL statement that both engines take, or code where rows must be read to be changed. */
export type MigrationStep = string | Write<void>
/** The steps that lift the schema by one version. */
export type Migration = readonly MigrationStep[]

// Any number will do, as long as every release uses the same.
const MIGRATION_LOCK = 7_526_001

export function refuseNewerSchema(version: number, migrations: readonly Migration[]): void {
  if (version <= migrations.length) return
  throw new OperatorError(
    `The database is from a newer release (schema ${version}; this release reads up to ${migrations.length}). ` +
      'It was left untouched: upgrade, or restore an older backup.',
  )
}

/** Applies every missing migration, all in one transaction. */
export function migrate(database: Database, migrations: readonly Migration[]): Promise<void> {
  return database.commit(async (sql) => {
    // Nodes that start together take turns.
    if (database.engine === 'postgres') await raw`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(sql)
    await raw`create table if not exists migrations (version integer primary key, applied_at bigint not null)`.execute(
      sql,
    )
    const applied = await sql.selectFrom('migrations').select('version').execute()
    let version = Math.max(0, ...applied.map((row) => row.version))
    refuseNewerSchema(version, migrations)
    for (const migration of migrations.slice(version)) {
      for (const step of migration) {
        await (typeof step === 'string' ? raw.raw(step).execute(sql) : step(sql))
      }
      await sql.insertInto('migrations').values({ version: ++version, appliedAt: Date.now() }).execute()
    }
  })
}
