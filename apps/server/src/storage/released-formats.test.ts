import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { seededRandom } from '@playuniare/core/engine'
import { sql as raw } from 'kysely'
import { describe, expect, it } from 'vitest'
import { nextMove } from '../testing/next-move'
import { hasPostgres } from '../testing/postgres'
import {
  currentFormats,
  fixtureFolder,
  fixtures,
  folderWith,
  loadIntoPostgres,
  unzipFixture,
} from '../testing/released-formats'
import { caughtUp, deal, play, zoneOf } from '../testing/running-game'
import { usePostgres } from '../testing/shared-postgres'
import {
  describePlayer,
  describeReplay,
  describeRoom,
  describeTournament,
  readWholeHistory,
} from '../testing/stored-answers'
import { startTestServer, temporaryFolder } from '../testing/test-server'
import { openTestStore } from '../testing/test-store'

const postgres = usePostgres()
const engines = hasPostgres ? ['SQLite', 'PostgreSQL'] : ['SQLite']

async function serve(engine: string, database: Buffer) {
  if (engine === 'SQLite') return startTestServer({ PLAYUNIARE_DATA_DIR: folderWith(database) })
  const url = await (await postgres()).createDatabase()
  await loadIntoPostgres(database, url)
  return startTestServer({ PLAYUNIARE_DATABASE_URL: url })
}

/** Two things that format 1 stored are unsafe, and are let go of as it loads. */
function withoutUnsafeParts(stored) {
  const answers = structuredClone(stored)
  for (const rooms of [answers.watched, ...Object.values(answers.players).map(({ seats }) => seats)]) {
    if (rooms['cards-open-claim']) rooms['cards-open-claim'].requests = []
  }
  // Mina's hand, as Joon sees it.
  answers.watched['cards-opened-hand'].view[0] = answers.players.joon.seats['cards-opened-hand'].view[0]
  return answers
}

it('has a fixture of every version of every format', () => {
  const missing = Object.entries(currentFormats).flatMap(([format, current]) =>
    Array.from({ length: current }, (_, index) => index + 1)
      .filter((version) => !fixtures.some(({ formats }) => formats[format] === version))
      .map((version) => `${format} ${version}`),
  )
  expect(missing, 'Run `pnpm fixtures`; see docs/migrations.md').toEqual([])
})

describe.for(fixtures)('$name', ({ name, players, codes, recoveryCode, answers: stored }) => {
  const answers = withoutUnsafeParts(stored)
  const database = unzipFixture(name, 'database.db.gz')

  it('is migrated to the very schema of a new database', async () => {
    const schemaIn = async (folder: string) => {
      const { sql } = (await openTestStore({ PLAYUNIARE_DATA_DIR: folder })).database
      const { rows } = await raw<{
        sql: string
      }>`select sql from sqlite_master where sql not null order by name`.execute(sql)
      return rows.map((row) => row.sql.replace(/\s+/g, ' '))
    }
    expect(await schemaIn(folderWith(database))).toEqual(await schemaIn(temporaryFolder()))
  })

  it.for(Object.keys(answers.replays))('plays the replay file %s to the same end', async (file) => {
    const text = unzipFixture(name, `replay-${file}.json.gz`).toString()
    expect(await describeReplay(text)).toEqual(answers.replays[file])
  })

  it.for(engines)('gives each player and a spectator the answers of its release, on %s', async (engine) => {
    const server = await serve(engine, database)
    for (const key of Object.keys(players)) {
      expect(await describePlayer(server, players[key], codes), key).toMatchObject(answers.players[key])
    }
    for (const scene of Object.keys(codes)) {
      const watched = await describeRoom(server, players.watcher, codes[scene], 'spectator')
      expect(watched, scene).toEqual(answers.watched[scene])
    }
    const { tournament } = answers
    if (tournament) expect(await describeTournament(server, players.mina, tournament.tournamentId)).toEqual(tournament)
  })

  it.for(engines)('plays on in every room, and keeps that through a restart, on %s', async (engine) => {
    const server = await serve(engine, database)
    const { body: mina } = await server.call('POST', '/api/recoveries', { body: { recoveryCode } })
    const random = seededRandom(1)
    const reachedSeqs = {}
    for (const [scene, code] of Object.entries<string>(codes)) {
      const others = ['joon', 'sora'].filter((key) => answers.players[key].seats[scene]).map((key) => players[key])
      const clients = await Promise.all([mina, ...others].map((player) => server.join(player, code)))
      const [host, guest] = clients
      const { seq, room } = structuredClone(host.state!)
      if (scene === 'cards-rematch') {
        expect(await host.send({ type: 'die-rolled' }, 'last')).toEqual({ ok: true, seq, events: [] })
      }
      if (room.status === 'lobby') {
        await play(guest, { type: 'deck-selected', deckId: 'sample-2' })
        await deal([guest])
        await caughtUp(...clients)
        expect(zoneOf(host, 0, 'hand').map((card) => card!.cardNumber)).toEqual(
          Array(7).fill(expect.stringMatching(/MOS-1-1\d\d$/)),
        )
      } else if (room.status === 'finished') {
        for (const client of clients) await play(client, { type: 'rematch-requested' })
        await host.until((state) => state.room.status === 'lobby')
      } else {
        const mover = clients.find((client) => nextMove(client, random))!
        expect(await play(mover, nextMove(mover, random)!), scene).toMatchObject({ seq: seq + 1 })
      }
      reachedSeqs[scene] = (await caughtUp(...clients))[0]!.seq
      for (const client of clients) client.close()
    }
    await server.restart()
    for (const scene of Object.keys(codes)) {
      const { seq, entryCount } = await describeRoom(server, mina, codes[scene])
      expect(Math.min(seq, entryCount), scene).toBeGreaterThanOrEqual(reachedSeqs[scene])
    }
  })

  it.for(engines)('undoes a move that its release stored, on %s', async (engine) => {
    const server = await serve(engine, database)
    const code = codes['cards-opened-hand']
    const [mina, joon] = [await server.join(players.mina, code), await server.join(players.joon, code)]
    const hand = zoneOf(mina, 0, 'hand').map((card) => card!.cardNumber)
    const { seq: requestId } = await play(mina, { type: 'undo-requested' })
    await play(joon, { type: 'request-answered', requestId, isAccepted: true })
    await caughtUp(mina, joon)
    expect(zoneOf(mina, 0, 'hand').map((card) => card!.cardNumber)).toEqual(hand.slice(0, -1))
    const watcher = await server.join(players.watcher, code, { role: 'spectator' })
    expect(zoneOf(watcher, 0, 'hand')).toEqual(Array(hand.length - 1).fill(null))
  })
})

it.for(engines)('shows the claimant of a seat what came before as a spectator saw it, on %s', async (engine) => {
  const { name, players, codes } = fixtures.find(({ codes }) => 'cards-claimed-seat' in codes)
  const code = codes['cards-claimed-seat']
  const server = await serve(engine, unzipFixture(name, 'database.db.gz'))
  const claimed = await readWholeHistory(await server.join(players.sora, code))
  const watched = await readWholeHistory(await server.join(players.watcher, code, { role: 'spectator' }))
  const claimIndex = watched.findIndex(({ events }) => events.some(({ type }) => type === 'seat-claimed'))
  expect(claimed.slice(0, claimIndex)).toEqual(watched.slice(0, claimIndex))
  expect(claimed.at(-1)).not.toEqual(watched.at(-1))

  const { body: replay } = await server.call('GET', `/api/rooms/${code}/games/2/replay?viewer=seat`, players.sora)
  expect(replay.start.view.seats[1].zones.hand).toEqual(Array(7).fill(null))
  expect(replay.entries.slice(0, claimIndex - replay.start.seq)).toEqual(watched.slice(replay.start.seq, claimIndex))
})

it.for(engines)('opens a database from before the island and the dungeon, and plays on, on %s', async (engine) => {
  const file = readFileSync(join(fixtureFolder, 'schema-1-cards-1.json'), 'utf8')
  const { players, code, recoveryCode, answers } = JSON.parse(file)
  const { seq, room, table } = answers.now
  const server = await serve(engine, unzipFixture('schema-1-cards-1.db.gz'))
  expect(await describePlayer(server, players[0], { code })).toMatchObject({
    me: answers.me,
    rooms: answers.rooms.rooms,
    games: answers.games.games,
    decks: answers.decks.decks,
    replays: [{}, { end: { view: answers.endOfFirstGame } }],
    seats: { code: { seq, view: table } },
  })

  const { body: recovered } = await server.call('POST', '/api/recoveries', { body: { recoveryCode } })
  const client = await server.join(recovered, code)
  expect(client.state!.room).toMatchObject(room)
  expect(await client.send({ type: 'die-rolled' }, 'last')).toEqual({ ok: true, seq, events: [] })
  expect(await play(client, { type: 'deck-shuffled' })).toMatchObject({ seq: seq + 1 })
})
