import pg from 'pg'
import { describe, expect, it, onTestFinished } from 'vitest'
import { useBuiltCli } from '../testing/built-cli'
import { startTwoNodes } from '../testing/failover'
import { hasNginx } from '../testing/nginx'
import { hasPostgres, queryPostgres } from '../testing/postgres'
import { connectRaw } from '../testing/raw-socket'
import { startRelay } from '../testing/relay'
import { play, startGame, zoneOf } from '../testing/running-game'
import { usePostgres } from '../testing/shared-postgres'
import { startTestServer } from '../testing/test-server'
import { openTestStore } from '../testing/test-store'

const patiently = { timeout: 60_000 }

describe.skipIf(!hasPostgres)('nodes on PostgreSQL', () => {
  const cli = useBuiltCli()
  const postgres = usePostgres()

  /** The first node reaches the database through a relay, and holds a game with one bare socket in it. */
  async function heldGame() {
    const { port, createDatabase } = await postgres()
    const url = await createDatabase()
    const relay = await startRelay(() => port)
    const first = await startTestServer({ PLAYUNIARE_DATABASE_URL: url.replace(`:${port}/`, `:${relay.port}/`) })
    const second = await startTestServer({ PLAYUNIARE_DATABASE_URL: url })
    const { code, players, clients } = await startGame(first)
    for (const client of clients) client.close()
    return { url, relay, first, second, code, players, mina: await connectRaw(first.url, code, players[0]) }
  }

  it('drops a room’s clients as soon as another node takes it', async () => {
    const { second, code, players, mina } = await heldGame()
    expect((await second.call('GET', `/api/rooms/${code}/games/1/replay`, players[0])).status).toBe(200)
    expect(await mina.send('card-drawn')).toMatchObject({ ok: true })
    await second.join(players[1], code)
    expect(await mina.closed).toBe('transport close')
  })

  it('cannot write to a room that another node took, though it missed the notice', async () => {
    const { url, mina } = await heldGame()
    await queryPostgres(url, 'update rooms set epoch = epoch + 1')
    expect(await mina.send('card-drawn')).toMatchObject({ ok: false, code: 'unavailable' })
    await mina.closed
    expect(await queryPostgres(url, 'select max(seq) from log')).toEqual([{ max: mina.snapshot.seq }])
  })

  it('checks its rooms after losing the database for a while', async () => {
    const { url, relay, mina } = await heldGame()
    await queryPostgres(url, 'update rooms set epoch = epoch + 1')
    for (const line of relay.lines()) line.cut()
    expect(await mina.closed).toBe('transport close')
  })

  it('reloads a room when it cannot tell whether a commit happened, and applies the command once', async () => {
    const { url, relay, first, code, players, mina } = await heldGame()
    const blocker = new pg.Client(url)
    onTestFinished(() => blocker.end())
    await blocker.connect()
    await blocker.query('begin; lock table log in share mode')
    const ack = mina.send('card-drawn', { commandId: 'once' })
    await expect.poll(() => queryPostgres(url, 'select from pg_locks where not granted'), patiently).toHaveLength(1)
    // The insert is with the database, which will commit it; the answer is lost.
    const reloaded = mina.next('room-snapshot')
    for (const line of relay.lines()) line.stall('to-client')
    await blocker.query('commit')
    const seq = mina.snapshot.seq + 1
    await expect.poll(() => queryPostgres(url, 'select max(seq) from log'), patiently).toEqual([{ max: seq }])
    for (const line of relay.lines()) line.cut()

    expect(await ack).toMatchObject({ code: 'unavailable' })
    // Reloading may meet another dead connection, and then the clients are dropped instead.
    await Promise.race([reloaded, mina.closed])
    await expect.poll(async () => (await first.call('GET', '/healthz')).status, patiently).toBe(200)
    const again = await first.join(players[0], code)
    expect(await again.send({ type: 'card-drawn' }, 'once')).toEqual({ ok: true, seq, events: [] })
    expect(zoneOf(again, 0, 'hand')).toHaveLength(8)
  })

  it('plays on in other rooms while another transaction has locked one', async () => {
    const { url, first, code, mina } = await heldGame()
    const other = await startGame(first)
    const blocker = new pg.Client(url)
    onTestFinished(() => blocker.end())
    await blocker.connect()
    await blocker.query(`begin; select from rooms where code = '${code}' for update`)
    const ack = mina.send('card-drawn')
    await expect.poll(() => queryPostgres(url, 'select from pg_locks where not granted'), patiently).toHaveLength(1)
    await play(other.clients[0], { type: 'card-drawn' })
    await blocker.query('commit')
    expect(await ack).toMatchObject({ ok: true, seq: mina.snapshot.seq + 1 })
  })

  it('gives up a connection that has gone silent, so that it does not hold up every room', async () => {
    const { relay, mina } = await heldGame()
    for (const line of relay.lines()) line.stall()
    expect(await mina.send('card-drawn')).toMatchObject({ code: 'unavailable' })
    for (const line of relay.lines()) line.cut()
  })

  it('takes a room from a node that froze in the middle of a transaction', async () => {
    const { url, second, code, players } = await heldGame()
    const { database } = await openTestStore({ PLAYUNIARE_DATABASE_URL: url })
    let joining!: ReturnType<typeof second.join>
    const frozen = database.commit(async (sql) => {
      await sql.updateTable('rooms').set({ updatedAt: 1 }).execute()
      await (joining = second.join(players[1], code))
    })
    await expect(frozen).rejects.toThrow()
    await play(await joining, { type: 'card-drawn' })
  })

  it('answers 503 while the database is down, and recovers by itself', async () => {
    const { second, players } = await heldGame()
    const statuses = () =>
      Promise.all(['/healthz', '/api/me'].map(async (path) => (await second.call('GET', path, players[0])).status))
    await (await postgres()).crash()
    const whileDown = await statuses()
    await (await postgres()).start()
    expect(whileDown).toEqual([503, 503])
    await expect.poll(statuses, patiently).toEqual([200, 200])
  })

  it.skipIf(!hasNginx)('keeps each room on one node behind nginx, and plays on when a node dies', async () => {
    const { roomCounts, killOne, expectDraws } = await startTwoNodes(cli, await postgres(), 6)
    const [first, second] = await roomCounts()
    expect(first! + second!).toBe(6)
    await killOne()
    await expectDraws(1)
  })

  it.skipIf(!hasNginx)('plays on while a node hangs, and repeats nothing when it wakes', async () => {
    const { api, hangOne, drawEverywhere, expectDraws } = await startTwoNodes(cli, await postgres(), 4)
    const { node } = await hangOne()
    await Promise.all(Array.from({ length: 8 }, () => api.createPlayer()))
    node.child.kill('SIGCONT')
    await drawEverywhere()
    await expectDraws(2)
  })
})
