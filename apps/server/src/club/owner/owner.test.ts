import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { healthReportSchema, ownerLogSchema } from '@playuniare/core/protocol'
import { describe, expect, it, vi } from 'vitest'
import { fileWith, folderWith, useFakeDate } from '../../testing/card-files'
import { hasPostgres } from '../../testing/postgres'
import { connectRaw } from '../../testing/raw-socket'
import { deal, play, seatTwo, startGame } from '../../testing/running-game'
import { usePostgres } from '../../testing/shared-postgres'
import { clubSettings, makeOwner, OWNER_PASSWORD } from '../../testing/test-club'
import { startTestServer, temporaryFolder } from '../../testing/test-server'
import { dumpTables, openTestStore } from '../../testing/test-store'
import { openTournament } from '../../testing/test-tournament'

const HOUR_MS = 3_600_000
const login = { login: 'joon', password: 'my own password' }
const postgres = usePostgres()

async function startClub(settings = {}) {
  const server = await startTestServer({ ...clubSettings, ...settings })
  return {
    server,
    owner: await makeOwner(server),
    read: async (path: string, { token }: { token: string }) => (await server.call('GET', path, { token })).body,
    redeem: (recoveryCode: string) => server.call('POST', '/api/recoveries', { body: { recoveryCode } }),
  }
}

describe.for(hasPostgres ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('an owner, on %s,', (engine) => {
  const start = async () =>
    startClub(engine === 'SQLite' ? {} : { PLAYUNIARE_DATABASE_URL: await (await postgres()).createDatabase() })

  it('finds players by any part of a name, which stays text, and renames one at the table too', async () => {
    const { server, owner } = await start()
    const { players, clients } = await startGame(server)
    for (const name of ['100%_민아', "'; --"]) await server.createPlayer(name)
    const find = async (search: string) =>
      (await owner.ask('GET', `players?${new URLSearchParams({ search })}`)).body.players.map(({ name }) => name)
    expect(await Promise.all(['JOO', '%', '_민', "'", `mina #${players[0].playerId.slice(0, 3)}`].map(find))).toEqual([
      ['Joon'],
      ['100%_민아'],
      ['100%_민아'],
      ["'; --"],
      ['Mina'],
    ])
    expect((await owner.ask('GET', 'players?search=%00')).status).toBe(400)
    const renamed = await owner.ask('PUT', `players/${players[1].playerId}/name`, { name: 'Polite' })
    expect(renamed.body).toMatchObject({ name: 'Polite', gameCount: 1, isOwner: false })
    await clients[0].until(({ room }) => room.seats[1]?.name === 'Polite')
  })

  it('bans a player, who concedes and has no way in until the ban is lifted', async () => {
    const { server, owner, read, redeem } = await start()
    const {
      code,
      players: [, joon],
      clients,
    } = await startGame(server)
    const { recoveryCode } = (await server.call('POST', '/api/me/recovery-code', { ...joon, body: {} })).body
    const socket = await connectRaw(server.url, code, joon)
    expect(await owner.ban(joon)).toMatchObject({ status: 200, body: { isBanned: true } })
    await socket.closed
    const { room } = await clients[0].until((state) => state.room.status === 'finished')
    expect(room).toMatchObject({ result: { winners: [0], reason: 'conceded' }, seats: [{}, { isGone: true }] })
    expect(await redeem(recoveryCode)).toMatchObject({ status: 403, body: { code: 'banned' } })
    expect([(await owner.rescue(joon)).status, (await owner.ban(owner)).status]).toEqual([403, 403])
    await owner.ban(joon, false)
    expect((await read('/api/me/games', joon)).games).toHaveLength(1)
  })

  it('erases a player’s name, secrets and decks, and leaves the opponent their record and replay', async () => {
    const { server, owner, read } = await start()
    const {
      code,
      players: [mina, joon],
      clients,
    } = await startGame(server)
    await server.call('PUT', '/api/me/login', { ...joon, body: login })
    await server.call('POST', '/api/decks', { ...joon, body: { source: '4 x UA01BT/CGH-1-001' } })
    await play(clients[1], { type: 'chat-sent', text: 'Good luck' })
    expect((await owner.erase(joon)).status).toBe(204)

    expect((await server.call('GET', '/api/me', joon)).status).toBe(401)
    expect((await server.call('POST', '/api/sessions', { body: login })).status).toBe(401)
    expect((await owner.ban(joon, false)).status).toBe(404)
    expect((await read('/api/me/games', mina)).games).toMatchObject([
      { result: { winners: [0] }, players: [{ name: 'Mina' }, { name: 'Former player' }] },
    ])
    const replay = JSON.stringify(await read(`/api/rooms/${code}/games/1/replay`, mina))
    expect(replay).toContain('"name":"Former player","text":"Good luck"')
    expect(replay).not.toContain('Joon')
    const { log, snapshots, ...tables } = await dumpTables(server.running.store.database.sql)
    expect([log!.length > 0, snapshots!.length > 0, tables.decks]).toEqual([true, true, []])
    expect(JSON.stringify(tables)).not.toMatch(/"joon\\/i)
  })

  it('rescues a player once, who may set one password, keeps their own code, and is told', async () => {
    const { server, owner, read, redeem } = await start()
    const joon = await server.createPlayer('Joon')
    const { recoveryCode } = (await server.call('POST', '/api/me/recovery-code', { ...joon, body: {} })).body
    await server.call('PUT', '/api/me/login', { ...joon, body: login })
    expect(await owner.rescue(joon, 'a guess')).toMatchObject({ status: 403, body: { code: 'wrong-password' } })
    const { rescueCode } = (await owner.rescue(joon)).body
    const answers = await Promise.all([redeem(rescueCode.toLowerCase()), redeem(rescueCode)])
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 404])
    const rescued = answers.find(({ status }) => status === 201)!.body
    const setPassword = async ({ token }) =>
      (await server.call('PUT', '/api/me/login', { token, body: { ...login, password: 'a new password' } })).status
    expect([await setPassword(joon), await setPassword(rescued), await setPassword(rescued)]).toEqual([403, 200, 403])
    expect((await read('/api/me/sessions', joon)).sessions).toMatchObject([
      { isByRescueCode: false },
      { isByRescueCode: true },
    ])
    expect((await redeem(recoveryCode)).body.playerId).toBe(joon.playerId)
    expect((await read('/api/club', joon)).accesses).toMatchObject([
      { kind: 'rescue-used', ownerName: 'Owner' },
      { kind: 'rescue-issued' },
    ])
  })

  it('closes a room, posts a notice, reads the health, and finds it all in the log', async () => {
    const { server, owner, read } = await start()
    const { code, players, clients } = await startGame(server)
    expect((await owner.ask('GET', 'rooms')).body.rooms).toEqual([
      {
        code,
        game: 'cards',
        status: 'playing',
        isInTournament: false,
        updatedAt: expect.any(Number),
        players: players.map(({ playerId, name }) => ({ playerId, name })),
      },
    ])
    for (let press = 0; press < 2; press++) expect((await owner.ask('DELETE', `rooms/${code}`)).status).toBe(204)
    for (const client of clients) client.close()
    expect((await read(`/api/rooms/${code}/games/1`, players[0])).result).toEqual({ winners: [], reason: 'closed' })
    expect((await owner.ask('GET', 'rooms')).body.rooms).toEqual([])

    for (const text of ['x'.repeat(501), 'a\0b']) expect((await owner.ask('PUT', 'notice', { text })).status).toBe(400)
    await owner.ask('PUT', 'notice', { text: ' <b>Friday</b>\r\n7시 ' })
    expect((await read('/api/club', players[0])).notice).toBe('<b>Friday</b>\n7시')
    const health = healthReportSchema.parse((await owner.ask('GET', 'health')).body)
    expect([health.databaseBytes > 10_000, health.backups]).toEqual([
      true,
      engine === 'SQLite' ? { daily: 'off', lastAt: null } : null,
    ])
    const { deeds } = ownerLogSchema.parse((await owner.ask('GET', 'log')).body)
    expect(deeds.map(({ type }) => type)).toEqual(['notice-changed', 'room-closed', 'owner-joined'])
  })
})

it('lets a rescue code lapse after an hour, and its notice after 30 days', async () => {
  const { server, owner, read, redeem } = await startClub()
  const joon = await server.createPlayer('Joon')
  const { rescueCode } = (await owner.rescue(joon)).body
  useFakeDate()
  vi.setSystemTime(Date.now() + HOUR_MS)
  expect((await redeem(rescueCode)).status).toBe(404)
  vi.setSystemTime(Date.now() + 29 * 24 * HOUR_MS)
  expect((await read('/api/club', joon)).accesses).toHaveLength(1)
  vi.setSystemTime(Date.now() + 24 * HOUR_MS)
  expect((await read('/api/club', joon)).accesses).toEqual([])
})

it('neither makes nor takes a rescue code while its owner plays against that player', async () => {
  const { server, owner: bystander, redeem } = await startClub()
  const {
    players: [mina, joon],
    clients,
  } = await seatTwo(server)
  const rival = await makeOwner(server, mina)
  const { rescueCode } = (await rival.rescue(joon)).body
  await deal(clients)
  for (const answer of [await redeem(rescueCode), await rival.rescue(joon)])
    expect(answer).toMatchObject({ status: 403, body: { code: 'playing-together' } })
  expect((await bystander.rescue(joon)).status).toBe(201)
  await play(clients[0], { type: 'game-conceded' })
  expect((await rival.rescue(joon)).status).toBe(201)
})

it('rescues nobody from an owner’s own tournament, and drops the banned and the erased from it', async () => {
  const { server, owner } = await startClub()
  const tournament = await openTournament(server, 4)
  await tournament.pair(1)
  const [[banned, first], [erased, second]] = (await tournament.tables()).map(({ playerIds }) =>
    playerIds.map(tournament.playerOf),
  )
  expect((await (await makeOwner(server, first)).rescue(second)).body.code).toBe('playing-together')
  await owner.ban(banned)
  await owner.erase(erased)
  const { entrants, standings } = await tournament.read()
  expect(
    entrants
      .filter(({ isDropped }) => isDropped)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Former player', banned.name])
  expect((await tournament.tables()).map(({ winnerId }) => winnerId)).toEqual([first.playerId, second.playerId])
  expect(standings).toHaveLength(4)
})

it('downloads a backup that opens, for the password only, and tells those who are playing', async () => {
  const { server, owner, read } = await startClub()
  const [{ players }, idle] = [await startGame(server), await server.createPlayer()]
  expect((await owner.ask('POST', 'backup', {})).status).toBe(403)
  expect((await read('/api/club', players[0])).accesses).toEqual([])
  const download = await fetch(`${server.url}/api/owner/backup`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${owner.token}` },
    body: JSON.stringify({ password: OWNER_PASSWORD }),
  })
  const [folder, bytes] = [temporaryFolder(), Buffer.from(await download.arrayBuffer())]
  writeFileSync(join(folder, 'playuniare.sqlite'), bytes)
  const { store } = await openTestStore({ PLAYUNIARE_DATA_DIR: folder })
  expect((await store.players.sessions.findByToken(idle.token))?.playerId).toBe(idle.playerId)
  expect(bytes.includes(OWNER_PASSWORD)).toBe(false)
  for (const player of players)
    expect((await read('/api/club', player)).accesses).toMatchObject([{ kind: 'backup-downloaded' }])
  expect((await read('/api/club', idle)).accesses).toEqual([])
  expect((await owner.ask('GET', 'health')).body.backups.lastAt).toBeGreaterThan(0)
})

it('says why a backup failed, but quotes no error that could hold a card', async () => {
  const { server, owner } = await startClub()
  mkdirSync(join(server.config.dataDirectory, 'backups/by-owner.sqlite/in-the-way'), { recursive: true })
  expect((await owner.ask('POST', 'backup', { password: OWNER_PASSWORD })).body.code).toBe('backup-failed')
  for (const card of ['CGH-1-001', 'CGH-1-002'])
    server.running.logger.error({ error: new Error(card) }, 'A room failed')
  expect((await owner.ask('GET', 'health')).body.problems).toMatchObject([
    { message: 'A room failed', cause: null, count: 2 },
    { cause: expect.stringContaining('Cannot copy') },
  ])
  expect(server.logLines.join()).toContain('CGH-1-002')
})

it('reports the picture folder and the catalog, and names no picture that a player asked for', async () => {
  const { server, owner } = await startClub({
    PLAYUNIARE_CARD_ASSETS_DIR: folderWith('UA01BT_CGH-1-001.png', 'logo.png'),
    PLAYUNIARE_CARD_CATALOG: fileWith('number,name\nUA01BT/CGH-1-002,Kallen\nnonsense,Nobody\n'),
  })
  expect((await server.call('GET', '/api/thumbnails/UA01BT_CGH-1-001.png', owner)).status).toBe(422)
  const { body, text } = await owner.ask('GET', 'card-sources')
  expect(body).toMatchObject({
    pictures: { pictureCount: 1, skipped: [{ path: 'logo.png', cause: 'no-card-number' }], unusableCount: 1 },
    catalog: { cardCount: 1, problems: [{ line: 3 }] },
  })
  expect(text + (await owner.ask('GET', 'health')).text).not.toContain('CGH-1-001')
})
