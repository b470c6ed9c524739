import { listedRoomsSchema } from '@playuniare/core/protocol'
import { describe, expect, it } from 'vitest'
import type { Api } from '../testing/api'
import { hasPostgres } from '../testing/postgres'
import { play, startGame } from '../testing/running-game'
import { usePostgres } from '../testing/shared-postgres'
import { skipTime } from '../testing/skip-time'
import { startTestServer } from '../testing/test-server'
import { REPORT_LIFETIME_MS } from './attendance'

const patiently = { timeout: 20_000 }
const listOf = async (api: Api, player = {}) =>
  listedRoomsSchema.parse((await api.call('GET', '/api/rooms', player)).body).rooms

async function listedRoom(api: Api, game = 'cards') {
  const mina = await api.createPlayer('Mina')
  const { code } = (await api.call('POST', '/api/rooms', { ...mina, body: { game, isListed: true } })).body
  return { mina, code }
}

it('lists only the rooms that their hosts list, and tells no other code', async () => {
  const server = await startTestServer()
  const unlisted = await startGame(server)
  const { mina, code } = await listedRoom(server)
  await server.join(mina, code)
  const answer = await server.call('GET', '/api/rooms', unlisted.players[0])
  expect(answer.body.rooms).toMatchObject([
    { code, game: 'cards', status: 'lobby', seats: [{ name: 'Mina' }, null], canSit: true, isOwn: false },
  ])
  expect(answer.text).not.toContain(unlisted.code)
  expect(await listOf(server, mina)).toMatchObject([{ isOwn: true }])

  await play(unlisted.clients[0], { type: 'door-changed', isListed: true })
  expect(await listOf(server)).toMatchObject([{ code: unlisted.code, status: 'playing', canSit: false }, { code }])
  await play(unlisted.clients[0], { type: 'door-changed', isListed: false })
  expect(await listOf(server)).toMatchObject([{ code }])
})

it('refuses an isListed that is no boolean', async () => {
  const server = await startTestServer()
  const body = { game: 'cards', isListed: 'false' }
  expect(await server.call('POST', '/api/rooms', { ...(await server.createPlayer()), body })).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('isListed') },
  })
})

it('says who is there: players, namesakes, bots, those away and those watching', async () => {
  const server = await startTestServer()
  const { mina, code } = await listedRoom(server, 'island')
  const [namesake, sora] = [await server.createPlayer('mina'), await server.createPlayer('Sora')]
  const [host, guest] = [await server.join(mina, code), await server.join(namesake, code)]
  await play(host, { type: 'bot-seated', seat: 2, level: 'easy' })
  for (let tabCount = 0; tabCount < 2; tabCount++) await server.join(sora, code, { role: 'spectator' })
  guest.close()
  await host.until(({ presence }) => presence.awaySince[1] !== null)
  expect(await listOf(server)).toMatchObject([
    {
      seats: [
        { name: `Mina #${mina.playerId.slice(0, 3)}`, isAway: false, isBot: false },
        { name: `mina #${namesake.playerId.slice(0, 3)}`, isAway: true },
        { isBot: true, isAway: false },
        ...Array(3).fill(null),
      ],
      spectatorCount: 1,
    },
  ])
})

it('names a host who does not sit', async () => {
  const server = await startTestServer()
  const { mina, code } = await listedRoom(server)
  await server.join(mina, code, { role: 'spectator' })
  expect(await listOf(server)).toMatchObject([{ hostName: 'Mina', seats: [null, null], spectatorCount: 0 }])
})

it('follows the door: no watching without spectators, and no listing when locked, blocked or closed', async () => {
  const server = await startTestServer()
  const { mina, code } = await listedRoom(server)
  const [host, sora] = [await server.join(mina, code), await server.createPlayer('Sora')]
  await server.join(sora, code, { role: 'spectator' })
  await play(host, { type: 'player-blocked', playerId: sora.playerId })
  expect([await listOf(server), await listOf(server, sora)]).toMatchObject([[{ canWatch: true }], []])
  await play(host, { type: 'door-changed', allowsSpectators: false })
  expect(await listOf(server)).toMatchObject([{ canWatch: false, canSit: true }])
  await play(host, { type: 'door-changed', isLocked: true })
  expect(await listOf(server)).toEqual([])
  await play(host, { type: 'door-changed', isLocked: false })
  expect(await listOf(server)).toHaveLength(1)
  await server.running.rooms.order({ code, game: 'cards' }, { type: 'room-closed' })
  expect(await listOf(server)).toEqual([])
})

it('leaves out a room once only a spectator is in it, and has it back with its host', async () => {
  const server = await startTestServer()
  const { mina, code } = await listedRoom(server)
  const host = await server.join(mina, code)
  const watching = await server.join(await server.createPlayer('Sora'), code, { role: 'spectator' })
  host.close()
  await watching.until(({ presence }) => presence.awaySince[0] !== null)
  expect(await listOf(server)).toEqual([])
  await server.join(mina, code)
  expect(await listOf(server)).toHaveLength(1)
})

it('lists a new room while its host is on the way, but not if they never come', async () => {
  const server = await startTestServer()
  const { code } = await listedRoom(server)
  expect(await listOf(server)).toMatchObject([{ code, seats: [null, null] }])
  skipTime(REPORT_LIFETIME_MS)
  expect(await listOf(server)).toEqual([])
})

describe.skipIf(!hasPostgres)('on two PostgreSQL nodes', () => {
  const postgres = usePostgres()

  async function roomOnFirstNode() {
    const settings = { PLAYUNIARE_DATABASE_URL: await (await postgres()).createDatabase() }
    const [first, second] = [await startTestServer(settings), await startTestServer(settings)]
    const { mina, code } = await listedRoom(first)
    const host = await first.join(mina, code)
    await expect.poll(() => listOf(second), patiently).toMatchObject([{ code, seats: [{ isAway: false }, null] }])
    return { first, second, host }
  }

  it('lists a room of the other node for as long as its host stays', async () => {
    const { second, host } = await roomOnFirstNode()
    skipTime(REPORT_LIFETIME_MS)
    await expect.poll(() => listOf(second), patiently).toHaveLength(1)
    host.close()
    await expect.poll(() => listOf(second), patiently).toEqual([])
  })

  it('forgets the visitors of a node that has died', async () => {
    const { first, second } = await roomOnFirstNode()
    await first.stop()
    // A node that dies does not let go of its rooms.
    await second.running.store.database.commit((sql) => sql.updateTable('rooms').set({ isLoaded: 1 }).execute())
    expect(await listOf(second)).toHaveLength(1)
    skipTime(REPORT_LIFETIME_MS)
    expect(await listOf(second)).toEqual([])
  })
})
