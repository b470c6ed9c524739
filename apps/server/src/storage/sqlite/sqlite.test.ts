import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sql as raw } from 'kysely'
import Libsql from 'libsql'
import { describe, expect, it } from 'vitest'
import { schema } from '../../games'
import { runMaintenance } from '../../maintenance'
import { connectRaw } from '../../testing/raw-socket'
import { startGame } from '../../testing/running-game'
import { startTestServer, temporaryFolder } from '../../testing/test-server'
import { openTestStore } from '../../testing/test-store'
import { isOutage } from '../store-errors'
import { backupFolderIn, databaseFileIn } from './data-folder'
import { inspectDatabase } from './inspect'
import { openSqlite } from './open-sqlite'

const DAY_MS = 86_400_000

async function closedDatabase() {
  const folder = temporaryFolder()
  await (await openSqlite(folder, schema.migrations)).close()
  return readFileSync(databaseFileIn(folder))
}

function edited(bytes: Buffer, statements: string) {
  const file = join(temporaryFolder(), 'edited')
  writeFileSync(file, bytes)
  new Libsql(file).exec(`${statements}; pragma wal_checkpoint(truncate)`)
  return readFileSync(file)
}

describe('opening', () => {
  it.for<[string, (whole: Buffer) => Buffer, RegExp]>([
    ['cut short', (whole) => whole.subarray(0, whole.length / 2), /damaged/],
    ['overwritten in the middle', (whole) => whole.fill(0xff, 20_000, 30_000), /damaged/],
    ['not a database', () => Buffer.from('hello '.repeat(1000)), /not a Play Uniare database/],
    ['another program’s', () => edited(Buffer.alloc(0), 'create table photos (id)'), /another program/],
    ['from a newer release', (whole) => edited(whole, 'insert into migrations values (99, 0)'), /newer release/],
  ])('refuses a file that is %s, and leaves it untouched', async ([, spoil, message]) => {
    const folder = temporaryFolder()
    const bytes = spoil(await closedDatabase())
    writeFileSync(databaseFileIn(folder), bytes)
    await expect(openSqlite(folder, schema.migrations)).rejects.toThrow(message)
    expect(readFileSync(databaseFileIn(folder)).equals(bytes)).toBe(true)
  })

  it('backs a file up before migrating it', async () => {
    const folder = join(temporaryFolder(), `Mina's 100% #1 폴더?`)
    await (await openSqlite(folder, schema.migrations)).close()
    await (await openSqlite(folder, [...schema.migrations, ['create table later (id integer)']])).close()
    const backups = readdirSync(backupFolderIn(folder)).map((name) =>
      inspectDatabase(join(backupFolderIn(folder), name)),
    )
    expect(backups).toEqual([schema.migrations.length])
    expect(inspectDatabase(databaseFileIn(folder))).toBe(schema.migrations.length + 1)
  })
})

describe('writing', () => {
  it('shares one transaction among writes that arrive together, and shows readers none of it until it is durable', async () => {
    const { database } = await openTestStore({ PLAYUNIARE_DATA_DIR: temporaryFolder() })
    const countIn = async (sql) => (await sql.selectFrom('players').select('id').execute()).length
    const addPlayer = (id: string) =>
      database.commit(async (sql) => {
        await sql.insertInto('players').values({ id, name: id, createdAt: 0, seenAt: 0 }).execute()
        return [await countIn(sql), await countIn(database.sql)]
      })
    expect(await Promise.all(['a', 'b', 'c'].map(addPlayer))).toEqual([
      [1, 0],
      [2, 0],
      [3, 0],
    ])
    expect(await countIn(database.sql)).toBe(3)
  })

  it('reports a full database as an outage, and goes on once there is room', async () => {
    const { database, store } = await openTestStore({ PLAYUNIARE_DATA_DIR: temporaryFolder() })
    await database.commit((sql) => raw`pragma max_page_count = 1`.execute(sql))
    const error = await store.players.create('x'.repeat(100_000)).catch((thrown) => thrown)
    expect([error.code, isOutage(error)]).toEqual(['SQLITE_FULL', true])
    await database.commit((sql) => raw`pragma max_page_count = 100000`.execute(sql))
    await store.players.create('x'.repeat(100_000))
    expect(await database.sql.selectFrom('players').select('id').execute()).toHaveLength(1)
  })

  it('serves the other rooms when one is damaged', async () => {
    const server = await startTestServer()
    const [damaged, sound] = [await startGame(server), await startGame(server)]
    new Libsql(databaseFileIn(server.config.dataDirectory)).exec(
      `update log set events = substr(events, 1, 60) where room_code = '${damaged.code}' and seq = 3`,
    )
    await server.restart()
    expect(await connectRaw(server.url, damaged.code, damaged.players[0])).toMatchObject({ code: 'unavailable' })
    expect(await sound.clients[0].send({ type: 'card-drawn' })).toMatchObject({ ok: true })
    expect(server.logLines.join()).toContain(`Room ${damaged.code} is damaged: entry 3`)
  })
})

describe('while another program holds the write lock', () => {
  it('serves pages, reads and loaded rooms, and makes the waiting writes once it lets go', async () => {
    const web = temporaryFolder()
    writeFileSync(join(web, 'index.html'), 'the page')
    const server = await startTestServer({}, web)
    const { code, players, clients } = await startGame(server)
    const [mover] = (await startGame(server)).clients
    const watcher = await server.createPlayer()
    const other = new Libsql(databaseFileIn(server.config.dataDirectory))
    // Browsers that were last seen long ago are due for a write of their own.
    other.exec('update sessions set seen_at = 0; begin immediate')
    const { seq } = clients[0].state!
    let hasWritten = false
    const writes = Promise.all([server.createPlayer(), mover.send({ type: 'card-drawn' })])
    void writes.then(() => (hasWritten = true))

    const reads = [
      'me',
      'me/rooms',
      'me/games',
      'me/decks',
      'dungeon/profile',
      `rooms/${code}/games/1/replay?viewer=seat`,
    ]
    for (const path of ['/', '/healthz', ...reads.map((read) => `/api/${read}`)]) {
      expect([path, (await server.call('GET', path, players[1])).status]).toEqual([path, 200])
    }
    expect((await server.join(watcher, code, { role: 'spectator' })).state!.seq).toBe(seq)
    const secondTab = await server.join(players[1], code)
    expect(await secondTab.history({ beforeSeq: seq + 1, limit: 500 })).toHaveLength(seq)
    expect(hasWritten).toBe(false)

    other.exec('rollback')
    expect(await writes).toMatchObject([{ name: 'Mina' }, { ok: true, seq: seq + 1 }])
  })

  it('answers a write that has waited too long with 503', async () => {
    const server = await startTestServer()
    const other = new Libsql(databaseFileIn(server.config.dataDirectory))
    other.exec('begin immediate')
    const create = () => server.call('POST', '/api/players', { body: { name: 'Mina' } })
    expect(await create()).toMatchObject({ status: 503, body: { code: 'unavailable' } })
    other.exec('rollback')
    expect((await create()).status).toBe(201)
  })
})

describe('maintenance', () => {
  it('keeps the newest daily backups, and no other file is its business', async () => {
    const server = await startTestServer({ PLAYUNIARE_BACKUP_COUNT: '2' })
    const folder = backupFolderIn(server.config.dataDirectory)
    mkdirSync(folder)
    writeFileSync(join(folder, 'by-hand.sqlite'), '')
    for (const day of [0, 1, 2, 2.5]) await runMaintenance(server.running, day * DAY_MS)
    expect(readdirSync(folder)).toEqual(['by-hand.sqlite', 'daily-1970-01-02.sqlite', 'daily-1970-01-03.sqlite'])
    expect(inspectDatabase(join(folder, 'daily-1970-01-03.sqlite'))).toBe(schema.migrations.length)
  })

  it.for([
    ['90', 89, 200],
    ['90', 91, 404],
    ['0', 9999, 200],
  ] as const)('with a retention of %s days, after %i an empty lobby answers %i', async ([retention, days, status]) => {
    const server = await startTestServer({ PLAYUNIARE_RETENTION_DAYS: retention })
    const code = await server.createRoom(await server.createPlayer())
    await runMaintenance(server.running, Date.now() + days * DAY_MS)
    expect((await server.call('GET', `/api/rooms/${code}`)).status).toBe(status)
  })

  it('clears nothing on a day when the backup fails', async () => {
    const server = await startTestServer({ PLAYUNIARE_BACKUP_COUNT: '2' })
    const code = await server.createRoom(await server.createPlayer())
    writeFileSync(backupFolderIn(server.config.dataDirectory), 'a file where the folder should be')
    await runMaintenance(server.running, Date.now() + 999 * DAY_MS)
    expect((await server.call('GET', `/api/rooms/${code}`)).status).toBe(200)
    expect(server.logLines.join()).toContain('Cannot copy')
  })
})
