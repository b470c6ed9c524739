import { Readable } from 'node:stream'
import type { RoomClient } from '@playuniare/client'
import type { Run } from '@playuniare/core/dungeon'
import { buildReplay, loadRoomState, type Random, readLog, seededRandom, type Typed } from '@playuniare/core/engine'
import { expect } from 'vitest'
import { someCommand } from '../../../../../packages/core/src/cards/testing/random-play'
import { hashOf } from '../../storage/hash'
import type { Store } from '../../storage/store'
import { nextMove } from '../next-move'

const digest = (events: Typed[]) => hashOf(JSON.stringify(events))

/** Plays one game after another, of any kind, and remembers all that it was told. */
export class Bot {
  readonly client: RoomClient
  readonly accepted: { commandId: string; command: Typed; seq: number }[] = []
  readonly refusedIds: string[] = []
  resendCount = 0
  readonly #seen: [seq: number, digest: string][] = []
  readonly #random: Random

  constructor(client: RoomClient, seed: number) {
    this.client = client
    this.#random = seededRandom(seed)
    client.on('entry', ({ seq, events }) => this.#seen.push([seq, digest(events)]))
  }

  /** Makes a move if it has one. Now and then it sends an old command again instead. */
  async act() {
    const command = this.#choose()
    if (!command) return
    const earlier = this.accepted[this.#random.below(this.accepted.length + 1)]
    if (!earlier || this.#random.below(20) > 0) return void (await this.send(command))
    this.resendCount++
    const ack = await this.client.send(earlier.command, earlier.commandId)
    expect(ack).toEqual({ ok: true, seq: earlier.seq, events: [] })
  }

  async send(command: Typed) {
    const commandId = `bot-${this.accepted.length + this.refusedIds.length}`
    const ack = await this.client.send(command, commandId)
    if (ack.ok) this.accepted.push({ commandId, command, seq: ack.seq })
    else this.refusedIds.push(commandId)
    return ack
  }

  async checkAgainst(store: Store) {
    const { game, state } = this.client
    const { room, seat, seq, view } = state!
    const log = store.rooms.log(room.code)
    const entries = (await Readable.from(readLog(log, 1)).toArray()).flat()
    const own = entries.filter((entry) => entry.seat === seat && entry.commandId?.startsWith('bot-'))
    const nameOf = (entry: { commandId: string | null; seq: number }) => `${entry.commandId} at ${entry.seq}`
    expect(own.map(nameOf), 'the log holds what was acknowledged, once, and nothing else').toEqual(
      this.accepted.map(nameOf),
    )

    const replay = await buildReplay(game, log, { startSeq: 0, endSeq: entries.length, viewer: seat! })
    const forks = this.#seen.filter(
      ([seenSeq, seenDigest]) => digest(replay.entries[seenSeq - 1]?.events ?? []) !== seenDigest,
    )
    expect(forks, 'every update that was sent is the one in the log').toEqual([])

    const stored = await loadRoomState(game, log)
    expect({ seq, room, view }).toEqual({ seq: stored.seq, room: stored.room, view: game.view(stored.game, seat!) })
  }

  #choose() {
    const { room, view, seat } = this.client.state!
    if (room.status === 'finished') return { type: 'rematch-requested', gameNumber: room.gameNumber }
    if (room.status === 'lobby') {
      if (room.game === 'dungeon' && !(view as Run).entrants[seat!]) return { type: 'class-chosen', classId: 'rogue' }
      return room.seats[seat!]!.isReady ? undefined : { type: 'player-readied', isReady: true }
    }
    if (room.game !== 'cards') return nextMove(this.client, this.#random)
    return this.#random.below(100) === 0 ? { type: 'undo-requested' } : someCommand(view, seat, this.#random)
  }
}
