import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { schema } from '../../games'
import { runMaintenance } from '../../maintenance'
import { version } from '../../platform/version'
import { startTestServer, temporaryFolder } from '../../testing/test-server'
import { openTestStore } from '../../testing/test-store'
import { freeBytesIn } from './backup'
import { backUpDaily } from './backup-folder'
import { backupFolderIn, databaseFileIn } from './data-folder'
import { openSqlite } from './open-sqlite'
import { restoreDatabase } from './restore'

const TENTH_DAY = Date.parse('2027-01-10T12:00Z')
const dailies = (...days: number[]) => days.map((day) => `daily-2027-01-${String(day).padStart(2, '0')}.sqlite`)

/** A closed database, with empty files of these names among its backups. */
async function folderWithBackups(names: string[]) {
  const folder = temporaryFolder()
  await (await openSqlite(folder, schema.migrations)).close()
  mkdirSync(backupFolderIn(folder))
  for (const name of names) writeFileSync(join(backupFolderIn(folder), name), '')
  return { folder, list: () => readdirSync(backupFolderIn(folder)) }
}

describe('daily backups', () => {
  it('give up all but the newest for room, and begin no copy that would not fit', async () => {
    const { folder, list } = await folderWithBackups(['by-hand.sqlite', ...dailies(7, 8, 9)])
    // A sparse file, which takes no room itself.
    truncateSync(`${databaseFileIn(folder)}-wal`, 2 * (await freeBytesIn(folder)))
    await expect(backUpDaily(folder, 7, TENTH_DAY)).rejects.toThrow(/needs \d+ MB of free space/)
    expect(list()).toEqual(['by-hand.sqlite', ...dailies(9)])
  })

  it('make room before the copy, and leave nothing of one that fails, however often it does', async () => {
    const { folder, list } = await folderWithBackups(dailies(6, 7, 8, 9))
    writeFileSync(databaseFileIn(folder), readFileSync(databaseFileIn(folder)).fill(0xff, 20_000))
    for (let hour = 0; hour < 3; hour++) await expect(backUpDaily(folder, 3, TENTH_DAY)).rejects.toThrow('Cannot copy')
    expect(list()).toEqual(dailies(8, 9))
  })

  it('clear away what a killed copy left, but not a copy that the operator is making', async () => {
    const left = ['daily-2027-01-09.sqlite.partial', 'daily-2027-01-08.sqlite.partial-journal']
    const { folder, list } = await folderWithBackups([...left, 'now.sqlite.partial'])
    await backUpDaily(folder, 7, TENTH_DAY)
    expect(list()).toEqual([...dailies(10), 'now.sqlite.partial'])
  })

  it('keep today’s, though a wrong clock has dated another later', async () => {
    const { folder, list } = await folderWithBackups(dailies(31))
    await backUpDaily(folder, 1, TENTH_DAY)
    expect(list()).toEqual(dailies(10))
  })

  it('show in /healthz while they fail, and the server stays in service', async () => {
    const server = await startTestServer({ PLAYUNIARE_BACKUP_COUNT: '2' })
    const folder = backupFolderIn(server.config.dataDirectory)
    writeFileSync(folder, 'a file where the folder should be')
    await runMaintenance(server.running)
    expect(await server.call('GET', '/healthz')).toMatchObject({
      status: 200,
      body: { status: 'ok', backup: 'failing' },
    })
    rmSync(folder)
    await runMaintenance(server.running)
    expect((await server.call('GET', '/healthz')).body).toEqual({ status: 'ok', version })
  })
})

it('keeps one copy of a database whose migration fails at every start', async () => {
  const { folder, list } = await folderWithBackups(dailies(8, 9))
  for (let start = 0; start < 3; start++) {
    await expect(openSqlite(folder, [...schema.migrations, ['nonsense']])).rejects.toThrow('syntax')
  }
  expect(list()).toEqual([...dailies(8, 9), expect.stringMatching(`^schema-${schema.migrations.length}-`)])
})

it.for([
  ['that was closed', ['']],
  ['with its last moves in the WAL', ['', '-wal']],
] as const)('restores a WAL-mode file %s from a read-only folder, and writes nothing there', async ([, suffixes]) => {
  const [source, shelf, target] = [temporaryFolder(), temporaryFolder(), temporaryFolder()]
  const { store, close } = await openTestStore({ PLAYUNIARE_DATA_DIR: source })
  const { token } = await store.players.create('Mina')
  if (suffixes.length === 1) await close()
  for (const suffix of suffixes) {
    writeFileSync(databaseFileIn(shelf) + suffix, readFileSync(databaseFileIn(source) + suffix), { mode: 0o400 })
  }
  chmodSync(shelf, 0o500)
  onTestFinished(() => chmodSync(shelf, 0o700))

  await restoreDatabase(databaseFileIn(shelf), target, schema.migrations)
  expect(readdirSync(shelf)).toHaveLength(suffixes.length)
  expect(readdirSync(target)).toEqual(['playuniare.lock', 'playuniare.sqlite'])
  const restored = await openTestStore({ PLAYUNIARE_DATA_DIR: target })
  expect(await restored.store.players.sessions.findByToken(token)).toMatchObject({ player: { name: 'Mina' } })
})
