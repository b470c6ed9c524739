import { clone } from '../clone'
import { applyEvent } from '../evolve-room'
import type { AnyGame } from '../game'
import { memoryStorage } from '../hosting/memory-storage'
import { RoomHost } from '../hosting/room-host'
import { loadRoomState } from '../hosting/storage'
import { seededRandom } from '../random'
import { createRoomState } from '../room-state'

/** A connection that folds what it is sent, as a client does, and keeps every byte of it. */
function visit(game: AnyGame, host: RoomHost, member, nextCommandId) {
  const hear = (message) => {
    const text = JSON.stringify(message)
    visitor.heard.push(text)
    return JSON.parse(text)
  }
  const fold = ({ seq, events }) => {
    if (seq <= visitor.seq) return
    if (seq !== visitor.seq + 1) visitor.gaps.push(seq)
    for (const event of events) visitor.view = applyEvent(game, visitor.room, visitor.view, event, seq)
    visitor.seq = seq
  }
  const connection = host.connect(member, {
    snapshot(snapshot) {
      if (visitor.seq === snapshot.seq && visitor.seat === snapshot.seat)
        visitor.overwritten.push([visitor.view, clone(snapshot.view)])
      Object.assign(visitor, hear(snapshot))
    },
    update: (update) => fold(hear(update)),
    presence: (presence) => (visitor.presence = hear(presence)),
    signal: (signal) => visitor.signals.push(hear(signal)),
    drop: () => (visitor.isDropped = true),
  })
  const visitor = {
    ...member,
    seq: -1,
    seat: null,
    room: undefined,
    view: undefined,
    presence: undefined,
    isDropped: false,
    heard: [],
    gaps: [],
    signals: [],
    /** Pairs of the folded view and the snapshot of the same moment that replaced it. */
    overwritten: [],
    connection,
    send: ({ type, ...fields }, commandId = nextCommandId()) =>
      new Promise((resolve) =>
        connection.command(type, { commandId, ...fields }, (answer) => {
          const ack = hear(answer)
          if (ack.ok) fold(ack)
          resolve(ack)
        }),
      ),
    snapshot: () => new Promise((resolve) => connection.requestSnapshot((snapshot) => resolve(hear(snapshot)))),
    history: (query = { beforeSeq: 1e9, limit: 500 }) =>
      new Promise((resolve) => connection.requestHistory(query, (ack) => resolve(hear(ack)))),
  }
  return visitor
}

/** A real host over storage in memory, with a clock that the test sets. */
export function testRoom(
  game: AnyGame,
  { seed = 1, options = {}, resolve = () => undefined, first, storage, seatCount } = {},
) {
  first ??= createRoomState(game, {
    code: 'TESTED',
    hostId: 'ann',
    options: game.schemas.options.parse(options),
    seatCount,
  })
  storage ??= memoryStorage(first)
  const clock = { now: 1000 }
  const timers = new Set()
  const faults = []
  let commandCount = 0
  // The host hands storage the very object that it plays on.
  let live = first
  const host = new RoomHost({
    game,
    storage: Object.create(storage, { append: { value: (batch) => ((live = batch.state), storage.append(batch)) } }),
    random: seededRandom(seed),
    now: () => clock.now,
    resolve: async (name) => resolve(name),
    setTimer(delay, run) {
      const timer = { at: clock.now + delay, run }
      timers.add(timer)
      return () => timers.delete(timer)
    },
    onFault: (error) => faults.push(error),
  })
  return {
    host,
    storage,
    clock,
    faults,
    /** Lets the clock run on, and the host's timers go off. */
    async wait(duration) {
      const until = clock.now + duration
      for (;;) {
        await new Promise((resolve) => setImmediate(resolve))
        const [next] = [...timers].filter(({ at }) => at <= until).sort((left, right) => left.at - right.at)
        clock.now = Math.max(clock.now, next?.at ?? until)
        if (!next) return
        timers.delete(next)
        next.run()
      }
    },
    /** As on a real machine, timers that are running are not affected. */
    setClockBack(duration) {
      clock.now -= duration
      for (const timer of timers) timer.at -= duration
    },
    /** The host's own state, secrets and all, as it is this moment. */
    live: () => live,
    stored: (atSeq?: number) => loadRoomState(game, storage, atSeq),
    async join(playerId, role = 'player') {
      const member = { playerId, name: playerId, role }
      const refusal = await host.admit(member)
      if (refusal) throw Object.assign(new Error(refusal.message), refusal)
      const visitor = visit(game, host, member, () => `${playerId}-${commandCount++}`)
      await visitor.snapshot()
      return visitor
    },
  }
}

/** Ann and Bob, at a game that has started. */
export async function playingRoom(game: AnyGame, setup?) {
  const room = testRoom(game, setup)
  const [ann, bob] = [await room.join('ann'), await room.join('bob')]
  for (const player of [ann, bob]) await player.send({ type: 'player-readied', isReady: true })
  return { ...room, ann, bob }
}
