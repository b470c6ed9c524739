import { Readable } from 'node:stream'
import { setTimeout } from 'node:timers/promises'
import type { RoomClient } from '@playuniare/client'
import { cardsGame } from '@playuniare/core/cards'
import { buildReplay, loadRoomState, type Random, readLog, seededRandom, type Typed } from '@playuniare/core/engine'
import { expect } from 'vitest'
import { someCommand } from '../../../../../packages/core/src/cards/testing/random-play'
import { hashOf } from '../../storage/hash'
import type { Store } from '../../storage/store'
import type { Api } from '../api'
import { caughtUp, startGame } from '../running-game'

const digest = (events: Typed[]) => hashOf(JSON.stringify(events))

/** Plays at random, and remembers all that it was told. */
class Bot {
  readonly client: RoomClient
  readonly accepted: { commandId: string; command: Typed; seq: number }[] = []
  readonly refusedIds: string[] = []
  readonly seen: [seq: number, digest: string][] = []
  resendCount = 0
  readonly #random: Random

  constructor(client: RoomClient, seed: number) {
    this.client = client
    this.#random = seededRandom(seed)
    client.on('entry', ({ seq, events }) => this.seen.push([seq, digest(events)]))
  }

  async act() {
    const roll = this.#random.below(100)
    const earlier = this.accepted[this.#random.below(this.accepted.length + 1)]
    if (roll < 5 && earlier) {
      this.resendCount++
      expect(await this.client.send(earlier.command, earlier.commandId)).toEqual({
        ok: true,
        seq: earlier.seq,
        events: [],
      })
      return
    }
    const { view, seat } = this.client.state!
    const command = roll === 99 ? { type: 'undo-requested' } : someCommand(view, seat, this.#random)
    const commandId = `bot-${this.accepted.length + this.refusedIds.length}`
    const ack = await this.client.send(command, commandId)
    if (ack.ok) this.accepted.push({ commandId, command, seq: ack.seq })
    else this.refusedIds.push(commandId)
  }

  async checkAgainst(store: Store) {
    const { room, seat, seq, view } = this.client.state!
    const log = store.rooms.log(room.code)
    const entries = (await Readable.from(readLog(log, 1)).toArray()).flat()
    const own = entries.filter((entry) => entry.seat === seat && entry.commandId?.startsWith('bot-'))
    const nameOf = (entry: { commandId: string | null; seq: number }) => `${entry.commandId} at ${entry.seq}`
    expect(own.map(nameOf), 'the log holds what was acknowledged, once, and nothing else').toEqual(
      this.accepted.map(nameOf),
    )

    const replay = await buildReplay(cardsGame, log, { startSeq: 0, endSeq: entries.length, viewer: seat! })
    const forks = this.seen.filter(
      ([seenSeq, seenDigest]) => digest(replay.entries[seenSeq - 1]?.events ?? []) !== seenDigest,
    )
    expect(forks, 'every update that was sent is the one in the log').toEqual([])

    const stored = await loadRoomState(cardsGame, log)
    expect({ seq, room, view }).toEqual({
      seq: stored.seq,
      room: stored.room,
      view: cardsGame.view(stored.game, seat!),
    })
  }
}

/** Many games, played without a pause until `stop`. Every fourth room polls. */
export async function startCrowd(api: Api, roomCount: number, seed: number) {
  const games = await Promise.all(
    Array.from({ length: roomCount }, (_, index) =>
      startGame(api, { transports: [index % 4 === 3 ? 'polling' : 'websocket'] }),
    ),
  )
  const bots = games.flatMap(({ clients }) => clients).map((client, index) => new Bot(client, seed * 1000 + index))
  const total = (countOf: (bot: Bot) => number) => bots.reduce((sum, bot) => sum + countOf(bot), 0)
  let isPlaying = true
  const playing = Promise.all(
    bots.map(async (bot) => {
      while (isPlaying && bot.client.connection !== 'closed') await bot.act().then(() => setTimeout(1))
    }),
  )
  playing.catch(() => (isPlaying = false))

  return {
    games,
    counts: () => ({
      accepted: total((bot) => bot.accepted.length),
      refused: total((bot) => bot.refusedIds.length),
      resent: total((bot) => bot.resendCount),
    }),
    /** Waits for that many more commands to be accepted, and throws if a bot has failed. */
    async progress(count: number) {
      const target = this.counts().accepted + count
      while (isPlaying && this.counts().accepted < target) await setTimeout(10)
      if (!isPlaying) await playing
    },
    /** Resolves once every command has its answer and everyone has seen it. */
    async stop() {
      isPlaying = false
      await playing
      await Promise.all(games.map(({ clients }) => caughtUp(...clients)))
    },
    async checkAgainst(store: Store) {
      for (const bot of bots) await bot.checkAgainst(store)
    },
  }
}
