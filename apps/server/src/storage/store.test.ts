import { Readable } from 'node:stream'
import { cardsGame } from '@playuniare/core/cards'
import {
  applyEvent,
  createRoomState,
  type Entry,
  loadRoomState,
  readLog,
  ROOM_FORMAT,
  type RoomEvent,
} from '@playuniare/core/engine'
import { sql as raw } from 'kysely'
import { describe, expect, it } from 'vitest'
import { schema } from '../games'
import { DeckStore } from '../games/cards/deck-store'
import { hasPostgres } from '../testing/postgres'
import { usePostgres } from '../testing/shared-postgres'
import { temporaryFolder } from '../testing/test-server'
import { dumpTables, openTestStore } from '../testing/test-store'
import { listTables } from './copy-store'
import { migrate } from './migrate'
import type { Store } from './store'
import { DamagedRoomError, SupersededError } from './store-errors'

const postgres = usePostgres()
const emptyRoom = (code: string) => createRoomState(cardsGame, { code, hostId: 'mina', options: {} })
const chat = (text: string): RoomEvent => ({ type: 'chat-sent', seat: 0, name: 'Mina', text })
const sit = (seat: number, playerId: string): RoomEvent => ({ type: 'seat-taken', seat, playerId, name: playerId })
const start = (gameNumber: number, ...playerIds: string[]): RoomEvent => ({
  type: 'game-started',
  gameNumber,
  players: playerIds.map((playerId) => ({ playerId, name: playerId })),
})
const end = (gameNumber: number): RoomEvent => ({
  type: 'game-ended',
  gameNumber,
  result: { winners: [1], reason: 'conceded' },
})

/** Holds a room as a host would, and writes one entry an event. */
async function hold(store: Store, code: string) {
  await store.rooms.create(emptyRoom(code))
  const storage = await store.rooms.claim(code)
  const state = await loadRoomState(cardsGame, storage)
  async function write(
    events: RoomEvent[],
    { isSnapshotDue = false, ...fields }: Partial<Entry> & { isSnapshotDue?: boolean } = {},
  ) {
    const entries = events.map((event) => {
      const seq = ++state.seq
      applyEvent(cardsGame, state.room, state.game, event, seq)
      return {
        seq,
        at: Date.now(),
        format: cardsGame.format.version,
        roomFormat: ROOM_FORMAT,
        playerId: 'mina',
        commandId: `c${seq}`,
        seat: null,
        events: [event],
        ...fields,
      }
    })
    await storage.append({ entries, state, isSnapshotDue })
    return entries
  }
  return { storage, state, write }
}

describe.for(['sqlite', 'postgres'])('the store contract on %s', (engine) => {
  const test = it.skipIf(engine === 'postgres' && !hasPostgres)
  async function open() {
    const url = engine === 'postgres' ? await (await postgres()).createDatabase() : ''
    const settings = { PLAYUNIARE_DATA_DIR: temporaryFolder(), PLAYUNIARE_DATABASE_URL: url }
    return { ...(await openTestStore(settings)), reopen: () => openTestStore(settings) }
  }

  test('syncs every commit to disk', async () => {
    const { database } = await open()
    const query =
      engine === 'sqlite' ? raw`select * from pragma_synchronous, pragma_journal_mode` : raw`show synchronous_commit`
    const expected = engine === 'sqlite' ? { synchronous: 2, journalMode: 'wal' } : { synchronousCommit: 'on' }
    expect((await database.commit((sql) => query.execute(sql))).rows).toEqual([expected])
  })

  test('knows a player by token or recovery code, and keeps neither', async () => {
    const { store, database } = await open()
    const created = await store.players.create('미나 🃏')
    const { playerId, token } = created
    await store.players.setRecoveryCode(created, 'OLDCODE')
    await store.players.setRecoveryCode(created, 'NEWCODE')
    const second = await store.players.recover('NEWCODE')
    for (const valid of [token, second!.token]) {
      expect((await store.players.sessions.findByToken(valid))?.player).toEqual({
        playerId,
        name: '미나 🃏',
        hasRecoveryCode: true,
      })
    }
    expect(await store.players.recover('OLDCODE')).toBeUndefined()
    expect(await store.players.sessions.findByToken(playerId)).toBeUndefined()
    expect(JSON.stringify(await dumpTables(database.sql))).not.toMatch(new RegExp(`${token}|${second!.token}|CODE`))
  })

  test('adds a fingerprint once for each owner, unless it is a copy', async () => {
    const { store } = await open()
    const decks = new DeckStore(store.database)
    const [mina, joon] = [await store.players.create('Mina'), await store.players.create('Joon')]
    const deck = {
      id: 'a',
      ownerId: mina.playerId,
      name: `'; --`,
      fingerprint: 'red',
      content: '{}',
      version: 1,
      createdAt: 1,
      updatedAt: 1,
    }
    const listed = async () => Readable.from(await decks.listByOwner(mina.playerId)).toArray()
    const blue = { ...deck, id: 'b', fingerprint: 'blue', updatedAt: 2 }
    for (const added of [deck, blue, { ...deck, id: 'c', ownerId: joon.playerId }])
      expect(await decks.add(added, { isOnce: true })).toEqual(added)
    const copy = { ...deck, id: 'copy', createdAt: 2 }
    expect(await decks.add(copy)).toEqual(copy)
    expect(await decks.add({ ...deck, id: 'again' }, { isOnce: true })).toEqual(deck)
    await decks.remove('copy')
    expect(await listed()).toEqual([blue, deck])
    expect(await decks.update({ ...blue, name: 'Blue' })).toBe(true)
    await decks.remove('a')
    expect(await listed()).toEqual([{ ...blue, name: 'Blue', version: 2 }])
    expect(await decks.find('b\0')).toBeUndefined()
  })

  test('gives back any text exactly, after a restart', async () => {
    const { store, close, reopen } = await open()
    const written = await (
      await hold(store, 'AAAAAA')
    ).write([chat('nul \0, half \ud83c, whole 🃏'), chat(`'); drop table log; --`)])
    await close()
    const again = await (await reopen()).store.rooms.claim('AAAAAA')
    expect(await again.readEntries(1, 2)).toEqual(written)
    expect([await again.findSeq('mina', 'c2'), await again.findSeq('joon', 'c2')]).toEqual([2, undefined])
  })

  test('loads from the nearest snapshot, now or at an earlier seq', async () => {
    const { write, storage } = await hold((await open()).store, 'AAAAAA')
    await write([chat('1'), chat('2')], { isSnapshotDue: true })
    await write([chat('3'), chat('4')])
    const seqsAt = async (atSeq?: number) => [
      (await storage.readSnapshot(atSeq)).seq,
      (await loadRoomState(cardsGame, storage, atSeq)).seq,
    ]
    expect([await seqsAt(), await seqsAt(3), await seqsAt(2), await seqsAt(1)]).toEqual([
      [2, 4],
      [2, 3],
      [2, 2],
      [0, 1],
    ])
  })

  test('reads large entries a page at a time, from either end, and loses none between pages', async () => {
    const { write, storage } = await hold((await open()).store, 'AAAAAA')
    const written = await write(Array.from({ length: 7 }, () => chat('가'.repeat(70_000))))
    const seqsOf = (entries) => entries.map(({ seq }) => seq)
    expect(seqsOf(await storage.readEntries(1, 7))).toEqual([1, 2, 3])
    expect(seqsOf(await storage.readEntries(1, 7, 'newest'))).toEqual([5, 6, 7])
    expect((await Readable.from(readLog(storage, 1)).toArray()).flat()).toEqual(written)
    expect((await loadRoomState(cardsGame, storage)).seq).toBe(7)
  })

  test('refuses a room code that is taken', async () => {
    const { store } = await open()
    const outcomes = await Promise.all([1, 2, 3].map(() => store.rooms.create(emptyRoom('AAAAAA'))))
    expect(outcomes.sort()).toEqual([false, false, true])
  })

  test('writes all of an append or none, and a command id once', async () => {
    const { store } = await open()
    const { write, storage } = await hold(store, 'AAAAAA')
    await expect(write([sit(0, 'mina'), chat('2')], { commandId: 'same' })).rejects.toThrow(/unique/i)
    expect(await storage.lastSeq()).toBe(0)
    expect((await store.rooms.find('AAAAAA'))!.members).toEqual([])
  })

  test('never overwrites a seq', async () => {
    const { write, storage } = await hold((await open()).store, 'AAAAAA')
    const first = await write([chat('first')])
    await expect(write([chat('second')], { seq: 1 })).rejects.toThrow(/unique/i)
    expect(await storage.readEntries(1, 9)).toEqual(first)
  })

  test('refuses the writes of a room’s former holder, and of no other room', async () => {
    const { store } = await open()
    const rooms = [await hold(store, 'AAAAAA'), await hold(store, 'BBBBBB'), await hold(store, 'CCCCCC')]
    // A holder's first write updates the room's row as well; later ones share a commit.
    for (const { write } of rooms) await write([chat('first')])
    await store.rooms.claim('BBBBBB')
    const outcomes = await Promise.all(
      rooms.map(({ write }) =>
        write([chat('hello')]).then(
          () => 'written',
          (error) => error,
        ),
      ),
    )
    expect(outcomes).toEqual(['written', expect.any(SupersededError), 'written'])
    expect(await Promise.all(rooms.map(({ storage }) => storage.lastSeq()))).toEqual([2, 1, 2])
  })

  test('fails one room alone for a command id that is taken', async () => {
    const { store } = await open()
    const rooms = await Promise.all([...'ABCDE'].map((letter) => hold(store, letter.repeat(6))))
    for (const { write } of rooms) await write([chat('first')])
    const writes = rooms.map(({ write }, index) => write([chat('second')], index === 3 ? { commandId: 'c1' } : {}))
    await expect(writes[3]).rejects.toThrow(/unique/i)
    await Promise.allSettled(writes)
    expect(await Promise.all(rooms.map(({ storage }) => storage.lastSeq()))).toEqual([2, 2, 2, 1, 2])
  })

  test('hands a running game to whoever claims the seat, and leaves finished ones be', async () => {
    const { store } = await open()
    const { write } = await hold(store, 'AAAAAA')
    const claim = (playerId: string, gameNumber: number): RoomEvent => ({
      type: 'seat-claimed',
      seat: 1,
      playerId,
      name: playerId,
      gameNumber,
    })
    await write([sit(0, 'mina'), sit(1, 'joon'), start(1, 'mina', 'joon'), end(1), claim('sora', 1)], { at: 1000 })
    await write([start(2, 'mina', 'sora'), claim('hana', 2)], { at: 2000 })
    const gamesOf = async (playerId: string, startedBefore?: number) =>
      (await store.games.list(playerId, { startedBefore }, 9)).map(({ gameNumber }) => gameNumber)
    expect(await Promise.all(['mina', 'joon', 'sora', 'hana'].map((playerId) => gamesOf(playerId)))).toEqual([
      [2, 1],
      [1],
      [],
      [2],
    ])
    expect(await gamesOf('mina', 2000)).toEqual([1])
    expect(await store.games.find('joon', 'AAAAAA', 1)).toMatchObject({
      seat: 1,
      startSeq: 3,
      endSeq: 4,
      result: { winners: [1] },
    })
    expect(await store.rooms.listUnfinished('sora', 9)).toEqual([])
    expect(await store.rooms.listUnfinished('hana', 9)).toMatchObject([{ code: 'AAAAAA', status: 'playing' }])
  })

  test('clears unused lobbies and unused players, and nothing else', async () => {
    const { store, database } = await open()
    const players = {}
    for (const name of ['leaver', 'starter', 'finisher', 'sitter', 'builder', 'recoverer', 'member'])
      players[name] = await store.players.create(name)
    const idOf = (name) => players[name].playerId
    await Promise.all(Array.from({ length: 120 }, () => store.players.create('visitor')))
    const deck = { id: 'a', name: '', fingerprint: '', content: '', version: 1, createdAt: 1, updatedAt: 1 }
    await new DeckStore(database).add({ ...deck, ownerId: idOf('builder') })
    await store.players.setRecoveryCode(players.recoverer, 'CODE')
    await database.commit((sql) =>
      sql.updateTable('players').set({ passwordHash: 'hash' }).where('name', '=', 'member').execute(),
    )
    for (const [code, events, at] of [
      ['AAAAAA', [sit(0, idOf('leaver'))], 1],
      ['BBBBBB', [start(1, idOf('starter'))], 1],
      ['CCCCCC', [start(1, idOf('finisher')), end(1)], 1],
      ['DDDDDD', [sit(0, idOf('sitter'))], Date.now()],
    ]) {
      const { write, storage } = await hold(store, code)
      await write(events, { at })
      await storage.release()
    }
    const returner = await store.players.create('returner')
    for (const table of ['players', 'sessions'])
      await database.commit((sql) => sql.updateTable(table).set({ seenAt: 1 }).execute())
    await store.players.sessions.findByToken(returner.token)
    await expect
      .poll(() => database.sql.selectFrom('players').select('name').where('seenAt', '>', 1).execute())
      .toHaveLength(1)

    expect(await store.cleanUp(1000)).toEqual({ roomCount: 1, playerCount: 121 })
    const kept = await database.sql.selectFrom('players').select('name').orderBy('name').execute()
    expect(kept.map(({ name }) => name)).toEqual([
      'builder',
      'finisher',
      'member',
      'recoverer',
      'returner',
      'sitter',
      'starter',
    ])
    expect(JSON.stringify(await dumpTables(database.sql))).not.toContain('AAAAAA')
  })

  test('clears no room that a node holds, however far ahead the clock is', async () => {
    const { store } = await open()
    const former = await hold(store, 'AAAAAA')
    const holder = await store.rooms.claim('AAAAAA')
    const cleared = async () => (await store.cleanUp(Date.now() + 365 * 86_400_000)).roomCount
    await former.storage.release()
    expect(await cleared()).toBe(0)
    await holder.release()
    expect(await cleared()).toBe(1)
  })

  test('writes grants with their entry or not at all, and each key once', async () => {
    const { store } = await open()
    const { playerId } = await store.players.create('Mina')
    const grant = (key: string) => ({ seat: 0, playerId, key, amount: 2, detail: { key } })
    const { write, state } = await hold(store, 'AAAAAA')
    await write([chat('one')], { grants: [grant('prize:a'), grant('prize:a')], at: 1 })
    await write([chat('two')], { grants: [grant('prize:a'), grant('prize:b'), grant('other')], at: 2 })
    await expect(write([chat('lost')], { grants: [{ ...grant('prize:c'), playerId: 'nobody' }] })).rejects.toThrow()
    expect(await store.rooms.log('AAAAAA').readEntries(3, 3)).toEqual([])
    state.seq = 1
    await expect(write([chat('taken seq')], { grants: [grant('prize:c')] })).rejects.toThrow()

    expect(await store.ledger.list(playerId, 'cards')).toEqual(
      ['other', 'prize:a', 'prize:b'].map((key) => ({ key, amount: 2 })),
    )
    expect(await store.ledger.list(playerId, 'another-game')).toEqual([])
    expect(await store.ledger.details(playerId, 'cards', 'prize:', 9)).toEqual([
      { detail: { key: 'prize:b' }, at: 2 },
      { detail: { key: 'prize:a' }, at: 1 },
    ])
  })

  test('never spends more than was granted, and keeps a ledger when its room is cleared', async () => {
    const { store } = await open()
    const { playerId } = await store.players.create('Mina')
    const { write, storage } = await hold(store, 'AAAAAA')
    await write([chat('won')], { grants: [{ seat: 0, playerId, key: 'prize', amount: 5 }] })
    await storage.release()
    const buy = (key: string) => store.ledger.spend(playerId, 'cards', { key, amount: -3 })
    const keys = ['a', 'b', 'c', 'd']
    const bought = await Promise.all(keys.map(buy))
    expect(bought.filter(Boolean)).toHaveLength(1)
    expect(await buy(keys[bought.indexOf(true)]!)).toBe(true)
    expect(await store.cleanUp(Date.now() + 1000)).toEqual({ roomCount: 1, playerCount: 0 })
    expect((await store.ledger.list(playerId, 'cards')).map(({ amount }) => amount)).toEqual([-3, 5])
  })

  test('reports a damaged entry without quoting it', async () => {
    const { store, database } = await open()
    const { write, storage } = await hold(store, 'AAAAAA')
    await write([chat('hello')])
    await database.commit((sql) => sql.updateTable('log').set({ events: '[secret' }).execute())
    await expect(loadRoomState(cardsGame, storage)).rejects.toEqual(
      new DamagedRoomError('AAAAAA', 'entry 1 is not JSON'),
    )
  })

  test('applies migrations once, all or none, and refuses a newer schema', async () => {
    const { database, close, reopen } = await open()
    const tableNames = async () =>
      (await database.sql.introspection.getTables())
        .map(({ name }) => name.replace(/_(.)/g, (_, first) => first.toUpperCase()))
        .sort()
    const next = [...schema.migrations, ['create table later (id integer)']]
    await expect(migrate(database, [...next, ['not sql']])).rejects.toThrow(/syntax/)
    expect(await tableNames()).toEqual([...listTables(schema), 'migrations'].sort())
    await Promise.all([migrate(database, next), migrate(database, next)])
    expect(await tableNames()).toContain('later')
    await close()
    await expect(reopen()).rejects.toThrow(/from a newer release/)
  })
})
