import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createRoom } from '@playuniare/client'
import { expect, it } from 'vitest'
import { apiAt } from '../testing/api'
import { useBuiltCli } from '../testing/built-cli'
import { startCrowd } from '../testing/faults/crowd'
import { hasPostgres } from '../testing/postgres'
import { play, startGame } from '../testing/running-game'
import { usePostgres } from '../testing/shared-postgres'
import { temporaryFolder } from '../testing/test-server'
import { dumpTables, openTestStore } from '../testing/test-store'

const cli = useBuiltCli()
const postgres = usePostgres()
const newStore = () => ({ PLAYUNIARE_DATA_DIR: temporaryFolder() })
const oneLineWith = (words: string) => ({
  exitCode: 1,
  stderr: expect.stringMatching(new RegExp(`^error: .*${words}.*\n$`)),
})

it('names each mistake in one line', async () => {
  const live = newStore()
  const { port } = await cli.serve(live)
  const junk = join(temporaryFolder(), 'junk')
  writeFileSync(junk, 'not a database '.repeat(100))
  const mistakes: [string[], Record<string, string>, string][] = [
    [['bakup'], {}, 'unknown command'],
    [[], { PLAYUNIARE_PORT: 'eighty' }, 'PLAYUNIARE_PORT'],
    [[], { PLAYUNIARE_PORT: String(port) }, `Port ${port} is in use`],
    [[], live, 'A running server'],
    [[], { PLAYUNIARE_DATA_DIR: join(junk, 'data') }, 'PLAYUNIARE_DATA_DIR'],
    [['backup', `${junk}2`], {}, 'no database'],
    [['backup', junk], live, 'already exists'],
    [['restore', junk], {}, 'not a Play Uniare database'],
    [['copy-to-postgres'], {}, 'PLAYUNIARE_DATABASE_URL'],
  ]
  for (const [cliArguments, settings, words] of mistakes) {
    expect(await cli.run(cliArguments, { ...newStore(), ...settings })).toMatchObject(oneLineWith(words))
  }
})

it('stops cleanly in mid-game, logs only JSON, and its players carry on after the restart', async () => {
  const settings = newStore()
  const server = await cli.serve(settings)
  const crowd = await startCrowd(apiAt(server.url), 4, 1)
  await crowd.progress(100)
  await server.stop('SIGTERM')
  expect(server.child.exitCode).toBe(0)
  expect(readFileSync(join(settings.PLAYUNIARE_DATA_DIR, 'playuniare.sqlite-wal'))).toHaveLength(0)
  await server.start()
  await crowd.progress(100)
  await crowd.stop()
  await server.stop()
  await crowd.checkAgainst((await openTestStore(settings)).store)
  expect(
    server.output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).level),
  ).toEqual(['info', 'info', 'info'])
})

it('restores whole a backup taken under load, but never over a live store', async () => {
  const settings = newStore()
  const file = join(temporaryFolder(), 'backup.sqlite')
  const server = await cli.serve(settings)
  const api = apiAt(server.url)
  const crowd = await startCrowd(api, 4, 2)
  await crowd.progress(300)
  const seqsBefore = crowd.games.map(({ clients }) => clients[0].state!.seq)
  expect(await cli.run(['backup', file], settings)).toMatchObject({ exitCode: 0 })
  const latecomer = await api.createPlayer()
  await crowd.stop()
  const histories = await Promise.all(
    crowd.games.map(({ clients }, index) => clients[0].history({ beforeSeq: seqsBefore[index]! + 1, limit: 500 })),
  )
  expect(await cli.run(['restore', file], settings)).toMatchObject(oneLineWith('A running server'))

  // Killed, so that it leaves a WAL behind.
  await server.stop('SIGKILL')
  expect(await cli.run(['restore', file], settings)).toMatchObject({ exitCode: 0 })
  await server.start()
  expect((await api.call('GET', '/api/me', latecomer)).status).toBe(401)
  for (const [index, { players, code }] of crowd.games.entries()) {
    const client = await api.join(players[0], code)
    expect(await client.history({ beforeSeq: seqsBefore[index]! + 1, limit: 500 })).toEqual(histories[index])
    await play(client, { type: 'chat-sent', text: 'Back again' })
  }

  const backups = join(settings.PLAYUNIARE_DATA_DIR, 'backups')
  const elsewhere = newStore()
  await cli.run(['restore', join(backups, readdirSync(backups)[0]!)], elsewhere)
  expect(await (await openTestStore(elsewhere)).store.players.sessions.findByToken(latecomer.token)).toBeDefined()
})

it.skipIf(!hasPostgres)('copies a SQLite store into PostgreSQL, once, and the game goes on there', async () => {
  const sqlite = newStore()
  const both = { ...sqlite, PLAYUNIARE_DATABASE_URL: await (await postgres()).createDatabase() }
  const before = await cli.serve(sqlite)
  const { code, players, clients } = await startGame(apiAt(before.url))
  await apiAt(before.url).call('POST', '/api/decks', { ...players[0], body: { source: '4 UA01BT/CGH-1-001' } })
  await apiAt(before.url).call('PUT', '/api/sessions/cookie', { ...players[0], headers: { Origin: before.url } })
  // A dungeon run writes to the ledger as it starts.
  const hero = await apiAt(before.url).join(players[0], await createRoom(before.url, players[0].token, 'dungeon'))
  await play(hero, { type: 'class-chosen', classId: 'mage' })
  await play(hero, { type: 'player-readied', isReady: true })
  const postTournament = (path: string, body: object) =>
    apiAt(before.url).call('POST', `/api/tournaments${path}`, { ...players[0], body })
  const { tournamentId } = (await postTournament('', { name: 'Friday', game: 'cards', format: 'swiss' })).body
  await postTournament(`/${tournamentId}/entrants`, { deckId: 'sample-1' })
  // More than one page of rows.
  await Promise.all(Array.from({ length: 600 }, () => play(clients[0], { type: 'die-rolled' })))
  expect(await cli.run(['copy-to-postgres'], both)).toMatchObject(oneLineWith('A running server'))
  await before.stop()
  const { playerId } = players[0]
  const { database, close } = await openTestStore(sqlite)
  const { id: sessionId } = await database.sql.selectFrom('sessions').select('id').executeTakeFirstOrThrow()
  const clubRows = {
    pictureCookies: { hash: 'picture', sessionId, createdAt: 1 },
    rescueCodes: { playerId, hash: 'rescue', ownerId: playerId, expiresAt: 1 },
    ownerAccesses: { playerId, kind: 'backup', ownerId: playerId, at: 1 },
    ownerDeeds: { id: 'deed', at: 1, ownerId: playerId, type: 'room-closed' },
    clubFacts: { name: 'notice', value: 'Welcome' },
    attendance: { roomCode: code, nodeId: 'node', visitors: '[]', expiresAt: 1 },
  }
  for (const [table, row] of Object.entries(clubRows))
    await database.commit((sql) => sql.insertInto(table).values(row).execute())
  await close()

  expect(await cli.run(['copy-to-postgres'], both)).toMatchObject({ exitCode: 0 })
  expect(await cli.run(['copy-to-postgres'], both)).toMatchObject(oneLineWith('already holds'))
  const source = await dumpTables((await openTestStore(sqlite)).database.sql)
  expect(Object.keys(source).filter((table) => source[table]!.length === 0)).toEqual([])
  expect(await dumpTables((await openTestStore(both)).database.sql)).toEqual(source)
  const mina = await apiAt((await cli.serve(both)).url).join(players[0], code)
  expect(mina.state!.view).toEqual(clients[0].state!.view)
  await play(mina, { type: 'card-drawn' })
})
