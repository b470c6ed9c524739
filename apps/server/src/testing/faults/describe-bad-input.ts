import { loadGame } from '@playuniare/core/games'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import type { z } from 'zod'
import { connect } from '../../storage/sqlite/connect'
import { databaseFileIn } from '../../storage/sqlite/data-folder'
import { readOnly } from '../../storage/sqlite/inspect'
import { apiAt } from '../api'
import { useBuiltCli } from '../built-cli'
import { hasPostgres } from '../postgres'
import { connectRaw } from '../raw-socket'
import { usePostgres } from '../shared-postgres'
import { temporaryFolder } from '../test-server'
import { dumpTables, openTestStore } from '../test-store'
import { badFrames, badHandshakes, badMessages, badRequests, badRooms, badSignals, untimelyMessages } from './bad-input'
import { startTargets, UNTIMELY_COMMANDS } from './targets'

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

  it.for(Object.entries(UNTIMELY_COMMANDS))('knows an example of every %s command', async ([id, examples]) => {
    const { schemas } = (await loadGame(id))!
    const { options } = schemas.command as z.ZodUnion<z.ZodObject<{ type: z.ZodLiteral<string> }>[]>
    expect(examples.map((example) => schemas.command.parse(example).type).sort()).toEqual(
      options.map(({ shape }) => shape.type.value).sort(),
    )
  })

  it.for(['sqlite', 'postgres'])(
    `survives ${count} bad messages and requests unchanged on %s`,
    async (engine, { skip }) => {
      skip(engine === 'postgres' && !hasPostgres)
      const databaseUrl = engine === 'postgres' ? await (await postgres()).createDatabase() : ''
      const settings = { PLAYUNIARE_DATA_DIR: temporaryFolder(), PLAYUNIARE_DATABASE_URL: databaseUrl }
      const server = await cli.serve({ ...settings, NODE_OPTIONS: '--max-old-space-size=256' })
      const api = apiAt(server.url)
      const targets = await startTargets(api)
      const [{ code, token }] = targets
      const spectator = { ...(await api.createPlayer()), role: 'spectator' }
      const rooms = await Promise.all(
        targets.map(async (target) => ({
          target,
          player: await connectRaw(server.url, target.code, { token: target.token }),
          spectator: await connectRaw(server.url, target.code, spectator),
        })),
      )
      const sql = databaseUrl
        ? (await openTestStore(settings)).database.sql
        : connect(readOnly(databaseFileIn(settings.PLAYUNIARE_DATA_DIR)))
      const before = await dumpTables(sql)

      for (const { target, ...senders } of rooms) {
        await sendShare(0.2, badMessages(target), async ({ sender, parts }) => {
          const ack = await senders[sender as keyof typeof senders].socket.emitWithAck(...(parts as [string]))
          const isHistory = parts[0] === 'history-requested' && sender === 'spectator'
          if (!isHistory)
            expect(ack.code, JSON.stringify(parts).slice(0, 300)).toMatch(/^(invalid-command|not-seated)$/)
        })
        await sendShare(0.02, badSignals, (signal) => senders.player.socket.emit('signal-sent', signal))
        await sendShare(0.01, badRooms(senders.player.snapshot.room), async (body) => {
          const { status } = await api.call('POST', '/api/rooms', { token, body })
          expect([400, 413], JSON.stringify(body).slice(0, 300)).toContain(status)
        })
        if (!target.isUntimely) continue
        await sendShare(0.035, untimelyMessages(target), async (parts) => {
          const ack = await senders.player.socket.emitWithAck(...parts)
          expect(ack.code, JSON.stringify(parts)).toMatch(/^(invalid-command|not-allowed|not-found|outdated)$/)
        })
      }
      await sendShare(0.02, badFrames, async (frame) => {
        const { socket, send, closed } = await connectRaw(server.url, code, { token })
        socket.io.engine.write(frame)
        await Promise.race([closed, send('snapshot-requested').catch(() => undefined)])
        socket.disconnect()
      })
      await sendShare(0.02, badHandshakes, async ({ room, ...auth }) => {
        const outcome = await connectRaw(server.url, room, { token, ...auth })
        expect(outcome.code).toMatch(/^(unauthorized|room-not-found)$/)
      })
      await sendShare(0.2, badRequests(code, token), async ({ path, ...request }) => {
        const response = await fetch(server.url + path, request)
        expect(response.status, `${request.method} ${path.slice(0, 200)}: ${await response.text()}`).toBeLessThan(500)
      })

      expect(await dumpTables(sql)).toEqual(before)
      for (const { target, player } of rooms) {
        const { seq, room, view } = player.snapshot
        expect(await player.send('snapshot-requested')).toMatchObject({ seq, room, view })
        await target.playOn()
      }
      expect(server.output).not.toMatch(/"level":"(error|fatal)"/)
    },
  )
}
