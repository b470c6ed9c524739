// Writes the server's fixture of today's stored formats; see docs/migrations.md.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { createRoom, type RoomClient } from '@playuniare/client'
import type { Run } from '@playuniare/core/dungeon'
import { seededRandom } from '@playuniare/core/engine'
import type { Credentials } from '@playuniare/core/protocol'
import { expect, it } from 'vitest'
import { someCommand } from '../../../../../packages/core/src/cards/testing/random-play'
import { databaseFileIn } from '../../storage/sqlite/data-folder'
import { type Api, apiAt } from '../api'
import { useBuiltCli } from '../built-cli'
import { nextMove } from '../next-move'
import { currentFormats, fixtureFolder } from '../released-formats'
import { caughtUp, deal, play } from '../running-game'
import { describePlayer, describeReplay, describeRoom, describeTournament } from '../stored-answers'
import { temporaryFolder } from '../test-server'

const cli = useBuiltCli()
const random = seededRandom(1)
const name = Object.entries(currentFormats).flat().join('-')

let api: Api
let players: Record<'mina' | 'joon' | 'sora' | 'watcher', Credentials>
let deckId: string
const codes: Record<string, string> = {}
const opened: RoomClient[] = []

async function enter(player: Credentials, scene: string, role?: 'spectator') {
  opened.push(await api.join(player, codes[scene]!, { role }))
  return opened.at(-1)!
}

/** Mina hosts in seat 0, and Joon takes seat 1 unless she is alone. */
async function openRoom(scene: string, game: string, options: object, seated = [players.mina, players.joon]) {
  codes[scene] = await createRoom(api.url, players.mina.token, game, options)
  const clients: RoomClient[] = []
  for (const player of seated) clients.push(await enter(player, scene))
  return clients
}

async function dealCards(clients: RoomClient[]) {
  await deal(clients)
  for (const client of clients) await play(client, { type: 'hand-kept' })
}

async function startCards(scene: string) {
  const clients = await openRoom(scene, 'cards', { firstPlayer: 0 })
  await play(clients[0]!, { type: 'deck-selected', deckId })
  await play(clients[1]!, { type: 'deck-selected', deckId: 'sample-2' })
  await dealCards(clients)
  return clients
}

async function agree(clients: RoomClient[], asker: RoomClient, command: { type: string; seat?: number }) {
  const { seq: requestId } = await play(asker, command)
  for (const client of clients) await play(client, { type: 'request-answered', requestId, isAccepted: true })
}

/** A draw that is undone, then random moves, then a line of chat. */
async function playCards(clients: RoomClient[], moveCount: number) {
  await play(clients[0]!, { type: 'card-drawn' })
  await agree([clients[1]!], clients[0]!, { type: 'undo-requested' })
  for (let count = 0; count < moveCount; count++) {
    await caughtUp(...clients)
    const seat = random.below(2)
    await clients[seat]!.send(someCommand(clients[seat]!.state!.view, seat, random))
  }
  for (const client of clients) await client.send({ type: 'hand-opened', isOpen: false })
  await play(clients[1]!, { type: 'chat-sent', text: '잘 부탁드립니다 🃏' })
}

/** It stops only where a person is awaited, so that no bot moves on when the room is next opened. */
async function playUntil(clients: RoomClient[], isDone: () => boolean) {
  for (;;) {
    const [{ seq, room }] = await caughtUp(...clients)
    if (room.status === 'finished') return
    const mover = clients.find((client) => nextMove(client, random))
    const { awaited } = clients[0]!.game.status(clients[0]!.state!.view)
    if (awaited.some((seat) => room.seats[seat]!.bot)) await clients[0]!.until((state) => state.seq > seq)
    else if (isDone()) return
    else await play(mover!, nextMove(mover!, random)!)
  }
}

async function startIsland(scene: string) {
  const clients = await openRoom(scene, 'island', { pointsToWin: 5, hasQuickBots: true, hasSilentBots: true })
  for (const seat of [2, 3]) await play(clients[0]!, { type: 'bot-seated', seat, level: 'normal' })
  await deal(clients)
  return clients
}

async function startRun(scene: string, mode: string, party?: Credentials[]) {
  const clients = await openRoom(scene, 'dungeon', { mode }, party)
  for (const client of clients) await play(client, { type: 'class-chosen', classId: 'warrior' })
  await deal(clients)
  return clients
}

const scenes: Record<string, (scene: string) => Promise<unknown>> = {
  /** A finished game that is long enough for a second snapshot, and a rematch under way. */
  async 'cards-rematch'(scene) {
    const clients = await startCards(scene)
    await playCards(clients, 1000)
    await play(clients[1]!, { type: 'game-conceded' })
    await api.call('PUT', `/api/rooms/${codes[scene]}/games/1/consent`, { ...players.joon, body: { isGiven: true } })
    for (const client of clients) await play(client, { type: 'rematch-requested' })
    await dealCards(clients)
    await playCards(clients, 60)
    await play(clients[0]!, { type: 'result-proposed', winners: [0] })
    await clients[0]!.send({ type: 'die-rolled' }, 'last')
  },
  async 'cards-finished'(scene) {
    const clients = await startCards(scene)
    await playCards(clients, 20)
    await play(clients[0]!, { type: 'game-conceded' })
  },
  async 'cards-lobby'(scene) {
    const [mina] = await openRoom(scene, 'cards', { firstPlayer: 0 })
    await play(mina!, { type: 'deck-selected', deckId })
    await play(mina!, { type: 'player-readied', isReady: true })
  },
  async 'cards-opened-hand'(scene) {
    const [mina] = await startCards(scene)
    await enter(players.sora, scene, 'spectator')
    await play(mina!, { type: 'hand-opened', isOpen: true })
    await play(mina!, { type: 'card-drawn' })
  },
  async 'island-finished'(scene) {
    await playUntil(await startIsland(scene), () => false)
  },
  /** Sora takes over a bot's seat. */
  async 'island-running'(scene) {
    const clients = await startIsland(scene)
    await playUntil(clients, () => clients[0]!.state!.seq > 40)
    const sora = await enter(players.sora, scene, 'spectator')
    const { seq: requestId } = await play(sora, { type: 'seat-claim-requested', seat: 3 })
    for (const client of clients) await client.send({ type: 'request-answered', requestId, isAccepted: true })
    const all = [...clients, await enter(players.sora, scene)]
    await playUntil(all, () => clients[0]!.state!.seq > 55)
  },
  /** Mina earns souls, and spends two. */
  async 'dungeon-finished'(scene) {
    const buy = () => api.call('POST', '/api/dungeon/unlocks', { ...players.mina, body: { unlockId: 'purse' } })
    do await playUntil(await startRun(scene, 'short', [players.mina]), () => false)
    while ((await buy()).status === 409)
  },
  async 'dungeon-running'(scene) {
    const clients = await startRun(scene, 'full')
    const run = () => clients[0]!.state!.view as Run
    await playUntil(clients, () => run().floor > 1 && run().fight?.round === 2)
  },
}

/** Three players, of whom one had a bye and one conceded the first round. */
async function startTournament(): Promise<string> {
  const post = async (path: string, player: Credentials, body: object) =>
    (await api.call('POST', `/api/tournaments${path}`, { ...player, body })).body
  const { tournamentId } = await post('', players.mina, {
    name: '금요 대회',
    game: 'cards',
    format: 'swiss',
    minutes: null,
  })
  const entrants = [players.mina, players.joon, players.sora]
  for (const player of entrants) await post(`/${tournamentId}/entrants`, player, { deckId: 'sample-1' })
  await post(`/${tournamentId}/rounds`, players.mina, { number: 1 })
  const { rounds } = (await api.call('GET', `/api/tournaments/${tournamentId}`, players.mina)).body
  const { code, playerIds } = rounds[0].matches.find((match) => match.code)
  const seated = entrants.filter(({ playerId }) => playerIds.includes(playerId))
  const clients = await Promise.all(seated.map((player) => api.join(player, code)))
  opened.push(...clients)
  await deal(clients)
  await play(clients[0]!, { type: 'game-conceded' })
  return tournamentId
}

/** By file name: who saves it, and the scene's game. */
const replays: Record<string, [keyof typeof players, string, string]> = {
  'cards-all-open': ['mina', 'cards-rematch', '1/replay?viewer=all'],
  'cards-opened-hand': ['mina', 'cards-opened-hand', '1/replay?viewer=seat'],
  island: ['joon', 'island-finished', '1/replay?viewer=seat'],
  'island-claimed-bot': ['mina', 'island-running', '1/replay?viewer=seat'],
  dungeon: ['joon', 'dungeon-running', '1/replay?viewer=seat'],
}

it.skipIf(existsSync(join(fixtureFolder, name)))(`writes ${name}`, async () => {
  const dataDirectory = temporaryFolder()
  const server = await cli.serve({ PLAYUNIARE_DATA_DIR: dataDirectory, PLAYUNIARE_BACKUP_COUNT: '0' })
  api = apiAt(server.url)
  const [mina, joon, sora, watcher] = await Promise.all(['Mina', 'Joon', '소라', 'Watcher'].map(api.createPlayer))
  players = { mina: mina!, joon: joon!, sora: sora!, watcher: watcher! }
  const importDeck = async (source: string) =>
    (await api.call('POST', '/api/decks', { ...mina, body: { source } })).body
  await importDeck('4 ZZ01BT/MOS-1-001\n2 ZZ01BT/MOS-1-002')
  const lines = Array.from({ length: 25 }, (_, index) => `2 ZZ01BT/MOS-1-${101 + index}`)
  deckId = (await importDeck(['Name: 이끼 숲', ...lines].join('\n'))).deckId
  const { recoveryCode } = (await api.call('POST', '/api/me/recovery-code', mina)).body
  for (const [scene, stage] of Object.entries(scenes)) await stage(scene)
  const tournamentId = await startTournament()
  for (const client of opened) client.close()

  const files: Record<string, string | Buffer> = {}
  const tournament = await describeTournament(api, players.mina, tournamentId)
  const answers = { players: {}, watched: {}, replays: {}, tournament }
  for (const [key, player] of Object.entries(players)) answers.players[key] = await describePlayer(api, player, codes)
  for (const [scene, code] of Object.entries(codes)) {
    answers.watched[scene] = await describeRoom(api, players.watcher, code, 'spectator')
  }
  for (const [file, [saver, scene, path]] of Object.entries(replays)) {
    const { text } = await api.call('GET', `/api/rooms/${codes[scene]}/games/${path}`, players[saver])
    files[`replay-${file}.json`] = text
    answers.replays[file] = await describeReplay(text)
  }
  expect(answers.players['mina'].replays.some(({ end }) => end.seq > 500)).toBe(true)
  await server.stop('SIGTERM')
  files['database.db'] = readFileSync(databaseFileIn(dataDirectory))
  files['answers.json'] = JSON.stringify({ formats: currentFormats, players, codes, recoveryCode, answers }, null, 2)

  mkdirSync(join(fixtureFolder, name))
  for (const [file, content] of Object.entries(files)) {
    writeFileSync(join(fixtureFolder, name, `${file}.gz`), gzipSync(content, { level: 9 }))
  }
})
