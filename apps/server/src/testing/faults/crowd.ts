import { setTimeout } from 'node:timers/promises'
import { createRoom, type RoomClient, type SocketLinkOptions } from '@playuniare/client'
import type { Store } from '../../storage/store'
import type { Api } from '../api'
import { caughtUp, deal, play, startGame } from '../running-game'
import { Bot } from './bot'
import { playTournament } from './tournament-play'

const GAMES = ['cards', 'island', 'dungeon'] as const
/** A bot that has a move makes it at once. One that has none must not keep the processor busy. */
const PAUSE_MS = 1
const IDLE_PAUSE_MS = 10

async function startRoom(api: Api, game: (typeof GAMES)[number], options: Partial<SocketLinkOptions>) {
  if (game === 'cards') return startGame(api, options)
  const players = await Promise.all(['Mina', 'Joon', 'Sora'].map((name) => api.createPlayer(name)))
  const code = await createRoom(api.url, players[0]!.token, game)
  const clients: RoomClient[] = []
  for (const player of players) clients.push(await api.join(player, code, options))
  if (game === 'dungeon') for (const client of clients) await play(client, { type: 'class-chosen', classId: 'rogue' })
  await deal(clients)
  return { players, code, clients }
}

/** Rooms of every game, and one tournament after another, played without a pause until `stop`. Every fourth room polls. */
export async function startCrowd(api: Api, roomCount: number, seed: number) {
  const games = await Promise.all(
    Array.from({ length: roomCount }, (_, index) =>
      startRoom(api, GAMES[index % GAMES.length]!, { transports: [index % 4 === 3 ? 'polling' : 'websocket'] }),
    ),
  )
  const rooms = games.map(({ clients }) => clients)
  const bots: Bot[] = []
  function addBot(client: RoomClient) {
    const bot = new Bot(client, seed * 1000 + bots.length)
    bots.push(bot)
    return bot
  }
  const total = (countOf: (bot: Bot) => number) => bots.reduce((sum, bot) => sum + countOf(bot), 0)
  const acceptedCount = () => total((bot) => bot.accepted.length)
  let isPlaying = true
  let tournamentCount = 0

  async function keepPlaying(bot: Bot) {
    while (isPlaying && bot.client.connection !== 'closed') {
      const before = bot.accepted.length
      await bot.act()
      await setTimeout(bot.accepted.length > before ? PAUSE_MS : IDLE_PAUSE_MS)
    }
  }
  async function holdTournaments() {
    for (; isPlaying; tournamentCount++) await playTournament(api, addBot)
  }
  const playing = Promise.all([...rooms.flat().map(addBot).map(keepPlaying), holdTournaments()])
  playing.catch(() => (isPlaying = false))

  return {
    games,
    counts: () => ({
      accepted: acceptedCount(),
      refused: total((bot) => bot.refusedIds.length),
      resent: total((bot) => bot.resendCount),
      acceptedByGame: Object.fromEntries(
        GAMES.map((id) => [id, total(({ client, accepted }) => (client.game.id === id ? accepted.length : 0))]),
      ),
      rematches: rooms.reduce((sum, [client]) => sum + client!.state!.room.gameNumber - 1, 0),
      tournaments: tournamentCount,
    }),
    /** Waits for that many more commands to be accepted, and throws if a bot has failed. */
    async progress(count: number) {
      const target = acceptedCount() + count
      while (isPlaying && acceptedCount() < target) await setTimeout(10)
      if (!isPlaying) await playing
    },
    /** Resolves once every command has its answer and everyone has seen it. */
    async stop() {
      isPlaying = false
      await playing
      await Promise.all(rooms.map((clients) => caughtUp(...clients)))
    },
    async checkAgainst(store: Store) {
      for (const bot of bots) await bot.checkAgainst(store)
    },
  }
}
