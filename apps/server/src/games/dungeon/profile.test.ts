import { createRoom, type RoomClient } from '@playuniare/client'
import { bossOf, leaderboardSchema, profileSchema, type Run } from '@playuniare/core/dungeon'
import { botMove } from '@playuniare/core/dungeon-simulator'
import type { Credentials } from '@playuniare/core/protocol'
import { expect, it, onTestFinished, vi } from 'vitest'
import { play } from '../../testing/running-game'
import { startTestServer, temporaryFolder } from '../../testing/test-server'
import { openTestStore } from '../../testing/test-store'

type Server = Awaited<ReturnType<typeof startTestServer>>

const viewOf = (client: RoomClient) => client.state!.view as Run
const profileOf = async (server: Server, player: Credentials) =>
  profileSchema.parse((await server.call('GET', '/api/dungeon/profile', player)).body)
const buy = (server: Server, player: Credentials, unlockId: unknown) =>
  server.call('POST', '/api/dungeon/unlocks', { ...player, body: { unlockId } })

async function enter(server: Server, player: Credentials, options: object) {
  const code = await createRoom(server.url, player.token, 'dungeon', options)
  const client = await server.join(player, code)
  await play(client, { type: 'class-chosen', classId: 'warrior' })
  return { code, client, readiness: await client.send({ type: 'player-readied', isReady: true }) }
}

/** Returns the last command and its id. */
async function playUntil(client: RoomClient, isDone: (view: Run) => boolean) {
  for (;;) {
    const sent = [botMove(viewOf(client), 0)!, `move-${client.state!.seq}`] as const
    expect(await client.send(...sent)).toMatchObject({ ok: true })
    if (isDone(viewOf(client))) return sent
  }
}

it('pays each soul once, keeps it through a restart and a lost run, and sells unlocks for it', async () => {
  // The date is a daily run's seed, so it is held still.
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01T12:00Z'), shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
  const server = await startTestServer()
  const player = await server.createPlayer()
  const { code, client } = await enter(server, player, { mode: 'daily' })
  const winningMove = await playUntil(client, ({ heroes }) => heroes[0]!.souls === 2)
  const before = structuredClone(viewOf(client))
  client.close()

  await server.restart()
  const returned = await server.join(player, code)
  expect(viewOf(returned)).toEqual(before)
  expect(await returned.send(...winningMove)).toMatchObject({ ok: true, events: [] })
  expect(await profileOf(server, player)).toMatchObject({
    souls: 2,
    runningCode: code,
    today: '2027-01-01',
    history: [],
  })

  await play(returned, { type: 'game-conceded' })
  const profile = await profileOf(server, player)
  expect(profile).toMatchObject({ souls: 3, runningCode: null, runCount: 1, winCount: 0, maxAscension: 0 })
  expect(profile.history).toMatchObject([{ outcome: 'abandoned', mode: 'daily', day: '2027-01-01', act: 2, souls: 3 }])
  expect(profile.codex.enemies).toContain(bossOf(before)[0])
  expect(profile.codex.enemies).not.toContain('the-unlit-king')

  expect(await buy(server, player, 'vigor')).toMatchObject({ status: 409, body: { code: 'not-enough-souls' } })
  for (const answer of await Promise.all([buy(server, player, 'purse'), buy(server, player, 'purse')])) {
    expect(answer).toMatchObject({ status: 200, body: { souls: 1, unlockIds: ['purse'] } })
  }
  expect(viewOf((await enter(server, player, {})).client).heroes[0]!.gold).toBe(110)
  expect(viewOf((await enter(server, player, { mode: 'daily' })).client).heroes[0]!.gold).toBe(50)
})

it('ranks each player’s first daily run of the day by its score', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01T12:00Z'), shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
  const server = await startTestServer()
  const [ann, bob, cho] = [
    await server.createPlayer('Ann'),
    await server.createPlayer('=Bob'),
    await server.createPlayer('Cho'),
  ]
  for (const [player, mode, floor] of [
    [ann, 'daily', 1],
    [bob, 'daily', 2],
    [cho, 'daily', 1],
    [ann, 'daily', 3],
    [cho, 'full', 3],
  ] as const) {
    const { client } = await enter(server, player, { mode })
    await playUntil(client, (view) => view.floor === floor)
    await play(client, { type: 'game-conceded' })
  }
  const ask = (query: string) => server.call('GET', `/api/dungeon/leaderboard${query}`, ann)
  expect(leaderboardSchema.parse((await ask('')).body)).toMatchObject({
    day: '2027-01-01',
    playerCount: 3,
    results: [
      { rank: 1, name: '=Bob', floor: 2, isOwn: false },
      { rank: 2, name: 'Ann', floor: 1, isOwn: true },
      { rank: 2, name: 'Cho', floor: 1, isOwn: false },
    ],
  })
  expect((await ask('?day=2026-12-31')).body).toEqual({ day: '2026-12-31', playerCount: 0, results: [] })
  expect(await ask('?day=soon')).toMatchObject({ status: 400, body: { message: expect.stringContaining('day') } })
})

it('gives a newcomer an empty profile, and refuses what is not theirs to have', async () => {
  const server = await startTestServer()
  const player = await server.createPlayer()
  expect(await profileOf(server, player)).toMatchObject({ souls: 0, unlockIds: [], maxAscension: 0, runCount: 0 })
  expect((await server.call('GET', '/api/dungeon/profile')).status).toBe(401)
  expect(await buy(server, player, 'everything')).toMatchObject({ status: 400, body: { code: 'invalid-request' } })
  expect((await enter(server, player, { ascension: 1 })).readiness).toMatchObject({
    ok: false,
    reason: 'ascension-locked',
  })
})

it('adds up a ledger of many pages', async () => {
  const folder = temporaryFolder()
  const { database, store, close } = await openTestStore({ PLAYUNIARE_DATA_DIR: folder })
  const player = await store.players.create('Mina')
  const runs = Array.from({ length: 1200 }, (_, run) => [`soul:${run}:1`, `won:${run}`])
  const rows = ['ascension:3', 'met:cards:strike', ...runs.flat()].map((key) => ({
    playerId: player.playerId,
    game: 'dungeon',
    key,
    amount: Number(key.startsWith('soul:')),
    at: 0,
  }))
  await database.commit((sql) => sql.insertInto('ledger').values(rows).execute())
  await close()
  const server = await startTestServer({ PLAYUNIARE_DATA_DIR: folder })
  expect((await buy(server, player, 'purse')).body).toMatchObject({
    souls: 1198,
    winCount: 1200,
    maxAscension: 3,
    unlockIds: ['purse'],
    codex: { cards: ['strike'] },
  })
})
