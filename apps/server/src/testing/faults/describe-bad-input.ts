import fc from 'fast-check'
import { expect, it } from 'vitest'
import { connect } from '../../storage/sqlite/connect'
import { databaseFileIn } from '../../storage/sqlite/data-folder'
import { readOnly } from '../../storage/sqlite/inspect'
import { apiAt } from '../api'
import { useBuiltCli } from '../built-cli'
import { hasPostgres } from '../postgres'
import { connectRaw } from '../raw-socket'
import { play, startGame } from '../running-game'
import { usePostgres } from '../shared-postgres'
import { temporaryFolder } from '../test-server'
import { dumpTables, openTestStore } from '../test-store'
import { badFrames, badHandshakes, badMessages, badRequests, badSignals } from './bad-input'

const BATCH_SIZE = 25

/** Sends `count` bad things to a server whose heap is capped at 256 MB, on each engine. */
export function describeBadInput(count: number) {
  const cli = useBuiltCli()
  const postgres = usePostgres()

  async function sendShare<Input>(share: number, inputs: fc.Arbitrary<Input>, send: (input: Input) => unknown) {
    for (let sent = 0; sent < count * share; sent += BATCH_SIZE) {
      await Promise.all(fc.sample(inputs, { seed: sent, numRuns: BATCH_SIZE }).map(send))
    }
  }

  it.for(['sqlite', 'postgres'])(
    `survives ${count} bad messages and requests unchanged on %s`,
    async (engine, { skip }) => {
      skip(engine === 'postgres' && !hasPostgres)
      const databaseUrl = engine === 'postgres' ? await (await postgres()).createDatabase() : ''
      const settings = { PLAYUNIARE_DATA_DIR: temporaryFolder(), PLAYUNIARE_DATABASE_URL: databaseUrl }
      const server = await cli.serve({ ...settings, NODE_OPTIONS: '--max-old-space-size=256' })
      const api = apiAt(server.url)
      const { code, players, clients } = await startGame(api)
      const senders = {
        player: await connectRaw(server.url, code, players[0]),
        spectator: await connectRaw(server.url, code, { ...(await api.createPlayer()), role: 'spectator' }),
      }
      const sql = databaseUrl
        ? (await openTestStore(settings)).database.sql
        : connect(readOnly(databaseFileIn(settings.PLAYUNIARE_DATA_DIR)))
      const before = await dumpTables(sql)

      await sendShare(0.7, badMessages(clients[0].state!.view), async ({ sender, parts }) => {
        const ack = await senders[sender as keyof typeof senders].socket.emitWithAck(...(parts as [string]))
        const isHistory = parts[0] === 'history-requested' && sender === 'spectator'
        if (!isHistory) expect(ack.code, JSON.stringify(parts).slice(0, 300)).toMatch(/^(invalid-command|not-seated)$/)
      })
      await sendShare(0.06, badSignals, (signal) => senders.player.socket.emit('signal-sent', signal))
      await sendShare(0.02, badFrames, async (frame) => {
        const { socket, send, closed } = await connectRaw(server.url, code, players[0])
        socket.io.engine.write(frame)
        await Promise.race([closed, send('snapshot-requested').catch(() => undefined)])
        socket.disconnect()
      })
      await sendShare(0.02, badHandshakes, async ({ room, ...auth }) => {
        const outcome = await connectRaw(server.url, room, { token: players[0].token, ...auth })
        expect(outcome.code).toMatch(/^(unauthorized|room-not-found)$/)
      })
      await sendShare(0.2, badRequests(code, players[0].token), async ({ path, ...request }) => {
        const response = await fetch(server.url + path, request)
        expect(response.status, `${request.method} ${path.slice(0, 200)}: ${await response.text()}`).toBeLessThan(500)
      })

      expect(await dumpTables(sql)).toEqual(before)
      const { seq, room, view } = senders.player.snapshot
      expect(await senders.player.send('snapshot-requested')).toMatchObject({ seq, room, view })
      await play(clients[1], { type: 'card-drawn' })
      expect(server.output).not.toMatch(/"level":"(error|fatal)"/)
    },
  )
}
