import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'
import { REPLAY_VERSION, ROOM_FORMAT } from '@playuniare/core/engine'
import { gameIds, loadGame } from '@playuniare/core/games'
import Libsql from 'libsql'
import pg from 'pg'
import { schema } from '../games'
import { createLogger } from '../platform/logger'
import { openPostgres } from '../storage/postgres/open-postgres'
import { databaseFileIn } from '../storage/sqlite/data-folder'
import { temporaryFolder } from './test-server'

export const fixtureFolder = fileURLToPath(new URL('../storage/fixtures', import.meta.url))

const gameFormats = await Promise.all(gameIds.map(async (id) => [id, (await loadGame(id))!.format.version]))

/** The version of everything that the server stores or serves as a file. */
export const currentFormats: Record<string, number> = {
  schema: schema.migrations.length,
  room: ROOM_FORMAT,
  ...Object.fromEntries(gameFormats),
  replay: REPLAY_VERSION,
}

export const unzipFixture = (...path: string[]) => gunzipSync(readFileSync(join(fixtureFolder, ...path)))

/** One for each folder: its `formats`, `players`, room `codes`, `recoveryCode`, and the `answers` of its release. */
export const fixtures = readdirSync(fixtureFolder, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({ name, ...JSON.parse(unzipFixture(name, 'answers.json.gz').toString()) }))

/** A data folder that holds that database. */
export function folderWith(database: Buffer) {
  const folder = temporaryFolder()
  writeFileSync(databaseFileIn(folder), database)
  return folder
}

/** Leaves an empty PostgreSQL database as the release that wrote the SQLite one would have: same schema, same rows. */
export async function loadIntoPostgres(database: Buffer, url: string) {
  const source = new Libsql(databaseFileIn(folderWith(database)))
  const rowsOf = (table: string) => source.prepare(`select * from ${table}`).all()
  await (
    await openPostgres(url, createLogger('silent'), schema.migrations.slice(0, rowsOf('migrations').length))
  ).close()
  const target = new pg.Client(url)
  await target.connect()
  // The tables come in any order, so their references go unchecked while they load.
  await target.query('set session_replication_role = replica')
  const tables = source.prepare(`select name from sqlite_master where type = 'table' and name != 'migrations'`)
  for (const table of tables.pluck().all() as string[]) {
    const insert = `insert into ${table} select * from json_populate_recordset(null::${table}, $1)`
    await target.query(insert, [JSON.stringify(rowsOf(table))])
  }
  await target.end()
  source.close()
}
