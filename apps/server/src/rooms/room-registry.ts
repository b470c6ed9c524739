import { type Order, type ResourceName, RoomHost, type RoomStorage } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import type { Refusal } from '@playuniare/core/protocol'
import type { Services } from '../http/services'
import { giveWay } from '../platform/give-way'
import type { ClaimedRoom } from '../storage/claimed-room'
import { SupersededError } from '../storage/store-errors'

const SWEEP_INTERVAL_MS = 60_000

/** Fetches what a game's `needs` asks for; undefined if there is no such thing. */
type Resolve = (gameId: string, name: ResourceName, playerId: string) => Promise<unknown>

interface HeldRoom {
  code: string
  host: RoomHost
  claim: ClaimedRoom
  /** It was idle at the last sweep, and nobody has asked for it since. */
  wasIdle: boolean
}

/** The rooms that this node holds. One is loaded when someone connects, and let go when idle or claimed elsewhere. */
export class RoomRegistry {
  readonly #services: Services
  readonly #resolve: Resolve
  readonly #held = new Map<string, HeldRoom>()
  readonly #claiming = new Map<string, Promise<HeldRoom>>()
  readonly #sweeper = setInterval(() => this.sweep(), SWEEP_INTERVAL_MS).unref()
  #isClosed = false

  constructor(services: Services, resolve: Resolve) {
    this.#services = services
    this.#resolve = resolve
    services.store.watchNotices({
      onNotice: (notice) => {
        if (notice.type === 'room-claimed') void this.#yieldTo(notice.code, notice.epoch)
      },
      onGap: () => {
        for (const room of this.#held.values()) void this.#checkClaim(room)
      },
    })
  }

  async open(code: string, gameId: string): Promise<RoomHost> {
    const room = this.#held.get(code) ?? (await this.#claimOnce(code, gameId))
    room.wasIdle = false
    return room.host
  }

  /** Has a room carry an order out. This node takes the room over for it, and its players connect again. */
  async order({ code, game }: { code: string; game: string }, order: Order): Promise<Refusal | undefined> {
    return (await this.open(code, game)).obey(order)
  }

  /** Lets go of the rooms that have been idle since the sweep before. */
  sweep(): void {
    for (const room of this.#held.values()) {
      if (room.wasIdle && room.host.isIdle) void this.#release(room)
      else room.wasIdle = room.host.isIdle
    }
  }

  /** Answers the commands in flight, then drops every connection. */
  async close(): Promise<void> {
    this.#isClosed = true
    clearInterval(this.#sweeper)
    await Promise.allSettled(this.#claiming.values())
    await Promise.all([...this.#held.values()].map((room) => this.#release(room)))
  }

  #claimOnce(code: string, gameId: string): Promise<HeldRoom> {
    const claiming = this.#claiming.get(code) ?? this.#claim(code, gameId).finally(() => this.#claiming.delete(code))
    this.#claiming.set(code, claiming)
    return claiming
  }

  async #claim(code: string, gameId: string): Promise<HeldRoom> {
    const { store, metrics, gameRandom } = this.#services
    if (this.#isClosed) throw new SupersededError(code)
    const game = await loadGame(gameId)
    if (!game) throw new Error(`Room ${code} is for "${gameId}", which this release does not know`)
    const claim = await store.rooms.claim(code)
    const host = new RoomHost({
      game,
      storage: this.#measured(claim),
      random: gameRandom,
      now: Date.now,
      setTimer(delayMs, run) {
        const timer = setTimeout(run, delayMs).unref()
        return () => clearTimeout(timer)
      },
      giveWay,
      resolve: (name, playerId) => this.#resolve(gameId, name, playerId),
      onFault: (error) => this.#handleFault(room, error),
    })
    const room: HeldRoom = { code, host, claim, wasIdle: false }
    metrics.rooms.set(this.#held.set(code, room).size)
    return room
  }

  #measured(claim: ClaimedRoom): RoomStorage {
    const { commitSeconds, entries } = this.#services.metrics
    return {
      snapshotInterval: claim.snapshotInterval,
      readSnapshot: (atSeq) => claim.readSnapshot(atSeq),
      readEntries: (fromSeq, toSeq, keep) => claim.readEntries(fromSeq, toSeq, keep),
      findSeq: (playerId, commandId) => claim.findSeq(playerId, commandId),
      async append(append) {
        const startedAt = performance.now()
        await claim.append(append)
        commitSeconds.observe((performance.now() - startedAt) / 1000)
        entries.inc(append.entries.length)
      },
    }
  }

  #handleFault(room: HeldRoom, error: unknown): void {
    if (error instanceof SupersededError) return void this.#release(room)
    this.#services.metrics.roomFaults.inc()
    this.#services.logger.error({ error, room: room.code }, 'A room failed, and will be loaded again')
  }

  async #yieldTo(code: string, epoch: number): Promise<void> {
    await this.#claiming.get(code)?.catch(() => undefined)
    const room = this.#held.get(code)
    if (room && room.claim.epoch < epoch) await this.#release(room)
  }

  async #checkClaim(room: HeldRoom): Promise<void> {
    const stored = await this.#services.store.rooms.find(room.code).catch(() => undefined)
    if (!stored || stored.epoch > room.claim.epoch) await this.#release(room)
  }

  async #release(room: HeldRoom): Promise<void> {
    if (this.#held.get(room.code) === room) this.#held.delete(room.code)
    this.#services.metrics.rooms.set(this.#held.size)
    await room.host.close()
    // If this fails, the room is only spared by the clean-up until it is next let go.
    await room.claim.release().catch(() => undefined)
  }
}
