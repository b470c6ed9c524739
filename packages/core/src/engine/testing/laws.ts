import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { clone } from '../clone'
import type { AnyGame } from '../game'
import { seededRandom } from '../random'
import { buildReplay, readReplay } from '../replay'
import { applyEntry } from '../room-state'
import { anySiege, besiege } from './siege'
import { testRoom } from './test-room'

const STEPS = 150
const VIEWERS = [0, 1, 'spectator']

/** What a game tells the suite about itself. */
interface Subject {
  /** For a game that needs more steps to reach all its commands. It is then played fewer times. */
  steps?: number
  options(seed): object
  resolve?(name): unknown
  /** The commands that make a seat ready. */
  opening(seat): object[]
  /** Any command, legal or not, that a player with this view might send. */
  someCommand(view, seat, random): object
  someSignal?(view, seat, random): object
  /** Adds to `known` whatever the viewer is entitled to know in this state, by the game's rules, not by `view`. */
  noteKnown(state, viewer, known: Set<unknown>): void
  /** Changes, in place, all that the viewer never gets to know. */
  alterUnknown(state, viewer, known: Set<unknown>): void
  /** Strings that the viewer must never have been sent, given this state. */
  secretsOf?(state, viewer): string[]
  expectConserved(state): void
}

function someRoomCommand({ room }, random) {
  const [request] = room.requests
  if (request) return { type: 'request-answered', requestId: request.requestId, isAccepted: random.below(4) > 0 }
  return random.below(5) > 0 ? { type: 'undo-requested' } : { type: 'chat-sent', text: 'hello' }
}

async function sitDown(game, subject, setup) {
  const room = testRoom(game, { resolve: subject.resolve, ...setup })
  return { room, visitors: [await room.join('ann'), await room.join('bob'), await room.join('eve', 'spectator')] }
}

async function startedRoom(game, subject, seed) {
  const table = await sitDown(game, subject, { seed, options: subject.options(seed) })
  for (const seat of [0, 1]) {
    for (const command of [...subject.opening(seat), { type: 'player-readied', isReady: true }]) {
      expect(await table.visitors[seat].send(command)).toMatchObject({ ok: true })
    }
  }
  return table
}

/** Plays random steps, and returns them so that they can be played again. */
async function playRandomly(subject, { room, visitors }, seed, afterStep = async () => {}) {
  const random = seededRandom(seed ^ 0x5bd1e995)
  const steps = []
  while (steps.length < (subject.steps ?? STEPS)) {
    const seat = random.below(2)
    const sender = random.below(40) === 0 ? 2 : seat
    const { view } = visitors[seat]
    const isRoomTurn = random.below(visitors[seat].room.requests.length > 0 ? 2 : 14) === 0
    const command = isRoomTurn ? someRoomCommand(visitors[seat], random) : subject.someCommand(view, seat, random)
    const step = { sender, command, signal: subject.someSignal?.(view, seat, random) }
    steps.push(step)
    await afterStep(await playStep(visitors, step), step)
  }
  expect(room.faults).toEqual([])
  return steps
}

function playStep(visitors, { sender, command, signal }) {
  visitors[sender].connection.signal(signal)
  return visitors[sender].send(command)
}

/** A first snapshot that differs from this one in all that the viewer did not get to know in the game played from it. */
async function twinOf(game, subject, first, storage, viewer) {
  const known = new Set()
  const state = clone(first)
  subject.noteKnown(state.game, viewer, known)
  for (const entry of await storage.readEntries(first.seq + 1, Infinity)) {
    for (const event of entry.events) {
      applyEntry(game, state, { ...entry, seq: state.seq + 1, events: [event] })
      subject.noteKnown(state.game, viewer, known)
    }
  }
  const twin = clone(first)
  subject.alterUnknown(twin.game, viewer, known)
  return twin
}

/** The five laws that every game obeys, checked through a real host. */
export function describeLaws(game: AnyGame, subject: Subject) {
  const share = STEPS / (subject.steps ?? STEPS)
  const forSeeds = (runs, check) =>
    fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), check), { seed: 2026, numRuns: Math.ceil(runs * share) })

  describe(`the laws of ${game.id}`, () => {
    it('1: a view folded from redacted events equals the view of the state', async () => {
      const accepted = new Set()
      await forSeeds(12, async (seed) => {
        const table = await startedRoom(game, subject, seed)
        await playRandomly(subject, table, seed, async (ack, { command }) => {
          if (ack.ok) accepted.add(command.type)
          for (const visitor of table.visitors) {
            const { view, room, seq } = await visitor.snapshot()
            expect([visitor.seq, visitor.gaps]).toEqual([seq, []])
            if (!isDeepStrictEqual([visitor.view, visitor.room], [view, room]))
              expect([visitor.view, visitor.room]).toEqual([view, room])
            for (const [folded, sent] of visitor.overwritten.splice(0)) expect(folded).toEqual(sent)
          }
        })
      })
      const opening = subject.opening(0).map(({ type }) => type)
      const types = game.schemas.command.options.map(({ shape }) => shape.type.value)
      expect(types.filter((type) => !accepted.has(type) && !opening.includes(type))).toEqual([])
    })

    it('2: games that differ only in what a viewer may not know give that viewer the same bytes', async () => {
      let alteredCount = 0
      await forSeeds(10, async (seed) => {
        const first = await (await startedRoom(game, subject, seed)).room.stored()
        const original = await sitDown(game, subject, { seed: seed + 1, first })
        const steps = (await playRandomly(subject, original, seed)).slice(
          0,
          10 + (seed % ((subject.steps ?? STEPS) - 80)),
        )
        const replayed = async (start, index) => {
          const table = await sitDown(game, subject, { seed: seed + 1, first: start })
          for (const step of steps) await playStep(table.visitors, step)
          const late = await table.room.join(['ann', 'bob', 'late'][index], index === 2 ? 'spectator' : 'player')
          await late.history()
          const replay = await buildReplay(game, table.room.storage, {
            startSeq: first.seq,
            endSeq: late.seq,
            viewer: VIEWERS[index],
          })
          return { table, bytes: [...table.visitors[index].heard, ...late.heard, JSON.stringify(replay)] }
        }
        for (const [index, viewer] of VIEWERS.entries()) {
          const { table, bytes } = await replayed(first, index)
          const twin = await twinOf(game, subject, first, table.room.storage, viewer)
          if (JSON.stringify(twin) !== JSON.stringify(first)) alteredCount++
          expect((await replayed(twin, index)).bytes).toEqual(bytes)
        }
      })
      expect(alteredCount).toBeGreaterThan(20 * share)
    })

    it('2: an opponent with any accomplices and room commands learns nothing of a player who is away', async () => {
      let alteredCount = 0
      const check = async (seed, siege) => {
        const first = await (await startedRoom(game, subject, seed)).room.stored()
        const original = await sitDown(game, subject, { seed: seed + 1, first })
        const steps = await playRandomly({ ...subject, steps: 10 + (seed % 60) }, original, seed)
        const twin = await twinOf(game, subject, first, original.room.storage, 0)
        if (!isDeepStrictEqual(twin, first)) alteredCount++
        const learnedFrom = async (start) => {
          const { room, visitors } = await sitDown(game, subject, { seed: seed + 1, first: start })
          const [ann, bob] = visitors
          const annWatching = await room.join('ann', 'spectator')
          for (const step of steps) await playStep(visitors, step)
          bob.connection.close()
          const heard = await besiege(subject, room, [ann, annWatching], siege)
          expect(room.faults).toEqual([])
          return heard
        }
        expect(await learnedFrom(twin)).toEqual(await learnedFrom(first))
      }
      await fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), anySiege, check), { seed: 2026, numRuns: 20 })
      expect(alteredCount).toBeGreaterThan(10)
    })

    if (subject.secretsOf)
      it('2: nothing that is hidden now can be followed from what was seen before', async () => {
        await forSeeds(8, async (seed) => {
          const table = await startedRoom(game, subject, seed)
          const words = VIEWERS.map(() => new Set())
          await playRandomly(subject, table, seed, async () => {
            const { game: state } = await table.room.stored()
            table.visitors.forEach((visitor, index) => {
              for (const word of visitor.heard.splice(0).join().split('"')) words[index].add(word)
              expect(subject.secretsOf(state, VIEWERS[index]).filter((secret) => words[index].has(secret))).toEqual([])
            })
          })
        })
      })

    it('3: a refusal changes nothing', async () => {
      let refusalCount = 0
      await forSeeds(8, async (seed) => {
        const table = await startedRoom(game, subject, seed)
        const everything = async () =>
          JSON.stringify([await table.visitors[0].snapshot(), await table.visitors[1].snapshot()])
        let before = await everything()
        await playRandomly(subject, table, seed, async (ack) => {
          const after = await everything()
          if (!ack.ok) refusalCount++
          if (!ack.ok) expect(after).toBe(before)
          before = after
        })
      })
      expect(refusalCount).toBeGreaterThan(100)
    })

    it('4: a snapshot and the log give back the live state, at any point', async () => {
      await forSeeds(5, async (seed) => {
        const table = await startedRoom(game, subject, seed)
        const { storage, stored } = table.room
        const live = new Map()
        const { append } = storage
        storage.append = (batch) => (live.set(batch.state.seq, clone(batch.state)), append(batch))
        await playRandomly(subject, table, seed)
        for (const [seq, state] of live) expect(await stored(seq)).toEqual(state)
        const { seq, room } = table.visitors[0]
        for (const viewer of [...VIEWERS, 'all']) {
          const replay = await buildReplay(game, storage, { startSeq: room.statusSeq, endSeq: seq, viewer })
          expect((await readReplay(JSON.stringify(replay), async () => game)).replay).toEqual(replay)
        }
      })
    })

    it('5: nothing is made or lost', async () => {
      await forSeeds(12, async (seed) => {
        const table = await startedRoom(game, subject, seed)
        const { storage } = table.room
        const { append } = storage
        const states = []
        storage.append = (batch) => (states.push(clone(batch.state.game)), append(batch))
        await playRandomly(subject, table, seed)
        for (const state of states) subject.expectConserved(state)
      })
    })
  })
}
