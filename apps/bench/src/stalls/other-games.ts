import { runSchema } from '@playuniare/core/dungeon'
import { botMove } from '@playuniare/core/dungeon-simulator'
import { type AnyGame, type RoomCommand, seededRandom, type Typed } from '@playuniare/core/engine'
import { gameIds, loadGame } from '@playuniare/core/games'
import { MAX_SOCKET_MESSAGE_BYTES, type Snapshot } from '@playuniare/core/protocol'
import pMap from 'p-map'
import { z } from 'zod'
import { type Line, type Rig, times } from './rig'

const ISLAND_GAMES = 4
/** No limit but time holds these back. */
const RUN_COUNT = 2000
const LOBBY_COUNT = 1000

/** The compiler names any that is missing. */
const ROOM_COMMANDS = Object.keys({
  'player-readied': true,
  'player-renamed': true,
  'options-changed': true,
  'chat-sent': true,
  'seat-left': true,
  'seat-switched': true,
  'seat-freed': true,
  'door-changed': true,
  'player-blocked': true,
  'player-unblocked': true,
  'match-set': true,
  'bot-seated': true,
  'stand-in-requested': true,
  'seat-claim-requested': true,
  'game-conceded': true,
  'game-closed': true,
  'result-proposed': true,
  'rematch-requested': true,
  'undo-requested': true,
  'request-answered': true,
  'request-withdrawn': true,
} satisfies Record<RoomCommand['type'], true>)

const commandListSchema = z.object({
  options: z.array(z.object({ shape: z.object({ type: z.instanceof(z.ZodLiteral) }) })),
})

async function loadGames(): Promise<AnyGame[]> {
  return (await Promise.all(gameIds.map(loadGame))).flatMap((game) => game ?? [])
}

function commandsOf({ schemas }: AnyGame): string[] {
  return commandListSchema.parse(schemas.command).options.map(({ shape }) => String(shape.type.value))
}

/** The commands that were measured only as far as their refusal. */
export async function listNeverAccepted({ accepted }: Rig): Promise<string[]> {
  const ofGames = (await loadGames()).flatMap((game) => commandsOf(game).map((name) => `${game.id} ${name}`))
  return [...ROOM_COMMANDS, ...ofGames].filter((name) => !accepted.has(name))
}

async function seatFour(rig: Rig, game: string, options: object): Promise<Line[]> {
  const host = await rig.newPlayer()
  const code = await rig.newRoom(host, game, options)
  const lines = [await rig.connect(host, code)]
  while (lines.length < 4) lines.push(await rig.connect(await rig.newPlayer(), code))
  return lines
}

async function playToTheEnd(
  lines: Line[],
  moveOf: (snapshot: Snapshot, seat: number) => Typed | undefined,
): Promise<void> {
  for (const line of lines) await line.send({ type: 'player-readied', isReady: true })
  for (;;) {
    for (const [seat, line] of lines.entries()) {
      for (;;) {
        const snapshot = await line.look()
        if (snapshot.room.status === 'finished') return
        const move = moveOf(snapshot, seat)
        if (!move) break
        await line.send(move)
      }
    }
  }
}

async function playAgainstBots(rig: Rig, island: AnyGame): Promise<void> {
  const [host, guest, claimant] = [await rig.newPlayer(), await rig.newPlayer(), await rig.newPlayer()]
  const code = await rig.newRoom(host, island.id, { hasQuickBots: true, hasSilentBots: true })
  const line = await rig.connect(host, code)
  await (await rig.connect(guest, code)).send({ type: 'seat-left' })
  await rig.connect(await rig.newPlayer(), code)
  await line.send({ type: 'seat-freed', seat: 1 })
  const leaver = await rig.connect(await rig.newPlayer(), code)
  for (const seat of [2, 3]) await line.send({ type: 'bot-seated', seat, level: 'expert' })
  for (const each of [line, leaver]) await each.send({ type: 'player-readied', isReady: true })
  leaver.socket.disconnect()
  while ((await line.look()).presence.awaySince[1] === null);
  await line.send({ type: 'stand-in-requested', seat: 1 })
  await (await rig.connect(claimant, code, 'spectator')).send({ type: 'seat-claim-requested', seat: 3 })
  const random = seededRandom(1)
  // The opening, where a bot has the most places to weigh.
  for (let snapshot = await line.look(); snapshot.seq < 35; snapshot = await line.look()) {
    const isAwaited = island.status(snapshot.view).awaited.includes(0)
    const move = isAwaited && island.autoplay?.forcedMove(snapshot.view, 0, random)
    await (move ? line.send(move) : new Promise((resolve) => line.socket.once('room-updated', resolve)))
  }
}

export async function measureOtherGames(rig: Rig): Promise<void> {
  const games = await loadGames()
  const [island, dungeon] = ['island', 'dungeon'].map((id) => games.find((game) => game.id === id))
  if (!island || !dungeon) throw new Error('A game is missing')
  const random = seededRandom(1)

  await rig.measure(`${ISLAND_GAMES} whole island games of four, to 13 points`, async () => {
    for (let count = 0; count < ISLAND_GAMES; count++) {
      await playToTheEnd(await seatFour(rig, island.id, { pointsToWin: 13 }), ({ view }, seat) =>
        island.status(view).awaited.includes(seat)
          ? island.autoplay?.bots?.move(view, seat, 'hard', random)
          : undefined,
      )
    }
  })
  await rig.measure('Seating bots, and their opening moves', () => playAgainstBots(rig, island))
  await rig.measure('A whole dungeon run of four', async () => {
    const lines = await seatFour(rig, dungeon.id, {})
    for (const [seat, line] of lines.entries())
      await line.send({ type: 'class-chosen', classId: seat ? 'rogue' : 'mage' })
    await playToTheEnd(lines, ({ view }, seat) =>
      dungeon.status(view).awaited.includes(seat) ? botMove(runSchema.parse(view), seat) : undefined,
    )
  })
  await rig.measure('Every command of every game, malformed and of the largest size', async () => {
    const wrong = times(MAX_SOCKET_MESSAGE_BYTES / 2 - 100, () => 0)
    for (const game of games) {
      const player = await rig.newPlayer()
      const line = await rig.connect(player, await rig.newRoom(player, game.id))
      for (const type of [...ROOM_COMMANDS, ...commandsOf(game)]) {
        for (const field of ['cards', 'instanceIds', 'winners']) {
          const ack = await line.attempt({ type, [field]: wrong })
          if (!ack.ok && ack.reason === 'too-large') throw new Error(`${type} was not read at all`)
        }
      }
      // Far over the limit, yet not so far that the connection is closed.
      await line.attempt({ type: 'chat-sent', text: times(15, () => wrong) })
    }
  })
}

export async function measureLongLists(rig: Rig): Promise<void> {
  const player = await rig.newPlayer()
  const code = await rig.newRoom(player, 'dungeon')
  const line = await rig.connect(player, code)
  const emptyRun = ['class-chosen', 'player-readied', 'game-conceded', 'rematch-requested']
  await rig.measure(`${RUN_COUNT} dungeon runs of one player, in one room`, async () => {
    for (let run = 0; run < RUN_COUNT; run++) {
      await Promise.all(emptyRun.map((type) => line.send({ type, classId: 'warrior', isReady: true })))
    }
  })
  await pMap(
    times(LOBBY_COUNT, Number),
    async () => (await rig.connect(player, await rig.newRoom(player, 'cards'))).socket.disconnect(),
    { concurrency: 10 },
  )
  await rig.measure(`That player’s games, profile and ${LOBBY_COUNT} rooms`, async () => {
    for (const path of [
      'me/games',
      'me/rooms',
      'dungeon/profile',
      'dungeon/leaderboard',
      `rooms/${code}`,
      `rooms/${code}/games/1`,
    ]) {
      await rig.call(`GET /api/${path}`, player)
    }
  })
  await rig.measure('That player’s next runs, and a purchase', async () => {
    while (JSON.parse(await rig.call('GET /api/dungeon/profile', player)).souls < 2) {
      await line.send({ type: 'class-chosen', classId: 'warrior' })
      await playToTheEnd([line], ({ view }) => botMove(runSchema.parse(view), 0))
      await line.send({ type: 'rematch-requested' })
    }
    await rig.call('POST /api/dungeon/unlocks', { ...player, body: { unlockId: 'purse' } })
  })
}
