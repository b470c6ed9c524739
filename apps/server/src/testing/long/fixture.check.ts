// Writes the fixture of today's stored formats; see docs/migrations.md.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { RoomClient } from '@playuniare/client'
import { seededRandom } from '@playuniare/core/engine'
import { it } from 'vitest'
import { someCommand } from '../../../../../packages/core/src/cards/testing/random-play'
import { databaseFileIn } from '../../storage/sqlite/data-folder'
import { currentFormat, fixtureFolder, readAnswers } from '../released-formats'
import { caughtUp, deal, play, startGame } from '../running-game'
import { startTestServer } from '../test-server'

const random = seededRandom(1)

/** A draw that is undone, then random moves. */
async function playAWhile(clients: readonly [RoomClient, RoomClient], moveCount: number) {
  await play(clients[0], { type: 'card-drawn' })
  const { seq: requestId } = await play(clients[0], { type: 'undo-requested' })
  await play(clients[1], { type: 'request-answered', requestId, isAccepted: true })
  for (let count = 0; count < moveCount; count++) {
    await caughtUp(...clients)
    const seat = random.below(2)
    await clients[seat]!.send(someCommand(clients[seat]!.state!.view, seat, random))
  }
}

it(`writes ${currentFormat}`, async () => {
  const server = await startTestServer()
  const { code, players, clients } = await startGame(server)
  await server.call('POST', '/api/decks', { ...players[0], body: { source: '4 ZZ01BT/MOS-1-001\n2 ZZ01BT/MOS-1-002' } })
  const { recoveryCode } = (await server.call('POST', '/api/me/recovery-code', players[0])).body
  await playAWhile(clients, 900)
  await play(clients[1], { type: 'chat-sent', text: '잘 부탁드립니다 🃏' })
  await play(clients[1], { type: 'game-conceded' })
  await server.call('PUT', `/api/rooms/${code}/games/1/consent`, { ...players[1], body: { isGiven: true } })
  for (const client of clients) await play(client, { type: 'rematch-requested' })
  await deal(clients)
  for (const client of clients) await play(client, { type: 'hand-kept' })
  await playAWhile(clients, 60)
  await clients[0].send({ type: 'die-rolled' }, 'last')
  const answers = await readAnswers(server, { players, code })
  await server.stop()

  const base = join(fixtureFolder, currentFormat)
  const json = JSON.stringify({ players, code, recoveryCode, answers }, null, 2)
  mkdirSync(fixtureFolder, { recursive: true })
  writeFileSync(`${base}.db.gz`, gzipSync(readFileSync(databaseFileIn(server.config.dataDirectory))), { flag: 'wx' })
  writeFileSync(`${base}.json`, json)
})
