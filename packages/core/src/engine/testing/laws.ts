import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { clone } from '../clone'
import type { AnyGame } from '../game'
import { buildReplay, readReplay } from '../replay'
import { roomCommandSchema } from '../room-commands'
import { applyEntry } from '../room-state'
import { anyScript, DEFAULT_LENGTH, lengthOf, playScript, playStep, readyingCommands, sitDown } from './script'
import { anySiege, besiege } from './siege'

const DEFAULT_SEED = 2026
const SEED = Number(process.env.SEED ?? DEFAULT_SEED)
/** Shrinking stops before the test's own time is up, so that the smallest failure so far is still printed. */
const SHRINKING_LIMIT_MS = 110_000
/** For each number of players. */
const MIN_RUNS = 4
const BOT_COMMANDS = ['bot-seated', 'seat-switched', 'stand-in-requested', 'seat-claim-requested']

/** What a game tells the suite about itself. */
interface Subject {
  /** For a game that needs more steps to reach all its commands. It is then played fewer times. */
  steps?: number
  /** Room commands that this game always refuses. The bots' are known without it. */
  refusedTypes?: string[]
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
  /** Values that the viewer must never have been sent, given this state. */
  secretsOf?(state, viewer): (string | number)[]
  /** The view that the page shows while a command is unanswered; undefined if it waits for the answer. */
  predict?(view, seat, command): unknown
  expectConserved(state): void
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

/** Checks that the runs reached what they are meant to test. Only the usual seed is known to. */
function expectReached(check) {
  if (SEED === DEFAULT_SEED) check()
}

/** `toEqual` is slow on a whole state, so it only judges what the stricter and quicker comparison does not pass. */
function expectEqual(actual, expected) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual).toEqual(expected)
}

const typesOf = (schema) => schema.options.map(({ shape }) => shape.type.value)
const present = ({ visitors }) => visitors.filter(({ isAway }) => !isAway)

/** The laws that every game obeys, checked through a real host at every number of players. */
export function describeLaws(game: AnyGame, subject: Subject) {
  const length = lengthOf(subject)
  const playerCounts = Array.from({ length: game.seats.max - game.seats.min + 1 }, (_, more) => game.seats.min + more)

  /** Shares the runs out among the player counts. `check` gets a lobby with that many players in it, and a script. */
  async function forGames(runs, check, { counts = playerCounts, script = anyScript(length), more = [] } = {}) {
    const numRuns = Math.max(MIN_RUNS, Math.ceil((runs * DEFAULT_LENGTH) / length / counts.length))
    for (const playerCount of counts) {
      const run = async (seed, ...generated) => {
        const open = (setup) => sitDown(game, subject, playerCount, setup)
        const table = await open({ seed, options: subject.options(seed) })
        await check({ ...table, playerCount, resume: (first) => open({ seed: seed + 1, first }) }, ...generated)
      }
      await fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), script, ...more, run), {
        seed: SEED + playerCount,
        numRuns,
        interruptAfterTimeLimit: SHRINKING_LIMIT_MS,
        markInterruptAsFailure: true,
      })
    }
  }

  /** Starts the game, and returns its first state. */
  async function start({ room, visitors, playerCount }) {
    for (const [seat, player] of visitors.slice(0, playerCount).entries()) {
      for (const command of readyingCommands(subject, seat))
        expect(await player.send(command)).toMatchObject({ ok: true })
    }
    return room.stored()
  }

  describe(`the laws of ${game.id}, with SEED=${SEED}`, () => {
    it('a view folded from redacted events equals the view of the state', async () => {
      const accepted = new Set()
      async function play(table, step) {
        if ((await playStep(table, step))?.ok) accepted.add(step.command.type)
        for (const visitor of present(table)) {
          const { view, room, seq } = await visitor.snapshot()
          expect([visitor.seq, visitor.gaps]).toEqual([seq, []])
          expectEqual([visitor.view, visitor.room], [view, room])
          for (const [folded, sent] of visitor.overwritten.splice(0)) expectEqual(folded, sent)
        }
      }
      await forGames(24, (table, script) => playScript(table, script, { play }))
      const refused = [
        ...(subject.refusedTypes ?? []),
        ...(game.autoplay?.bots ? [] : BOT_COMMANDS),
        ...(game.matches ? [] : ['match-set']),
        ...(game.isCooperative ? ['result-proposed'] : []),
      ]
      const missed = [...typesOf(game.schemas.command), ...typesOf(roomCommandSchema)].filter(
        (type) => !accepted.has(type),
      )
      expectReached(() => expect(new Set(missed)).toEqual(new Set(refused)))
    })

    it('games that differ only in what a viewer may not know give that viewer the same bytes', async () => {
      let alteredCount = 0
      async function check(table, script) {
        const first = await start(table)
        const steps = await playScript(await table.resume(first), script, { isOneGame: true })
        async function replayed(start, index, viewer) {
          const again = await table.resume(start)
          for (const step of steps) await playStep(again, step)
          const late = await (viewer === 'spectator'
            ? again.room.join('late', 'spectator')
            : again.room.join(again.visitors[index].playerId))
          await late.history()
          const { storage } = again.room
          const replay = await buildReplay(game, storage, { startSeq: first.seq, endSeq: late.seq, viewer })
          return { storage, bytes: [...again.visitors[index].heard, ...late.heard, JSON.stringify(replay)] }
        }
        for (const [index, { seat }] of table.visitors.entries()) {
          const viewer = seat ?? 'spectator'
          const { storage, bytes } = await replayed(first, index, viewer)
          const twin = await twinOf(game, subject, first, storage, viewer)
          if (!isDeepStrictEqual(twin, first)) alteredCount++
          expect((await replayed(twin, index, viewer)).bytes).toEqual(bytes)
        }
      }
      await forGames(12, check, { script: anyScript(Math.floor(length / 3)) })
      expectReached(() => expect(alteredCount).toBeGreaterThan((20 * DEFAULT_LENGTH) / length))
    })

    it('an opponent with any accomplices and room commands learns nothing of a player who is away', async () => {
      let alteredCount = 0
      async function check(table, script, siege) {
        const first = await start(table)
        const original = await table.resume(first)
        const steps = await playScript(original, script, { isOneGame: true })
        const twin = await twinOf(game, subject, first, original.room.storage, 0)
        if (!isDeepStrictEqual(twin, first)) alteredCount++
        async function learnedFrom(start) {
          const again = await table.resume(start)
          const annWatching = await again.room.join('ann', 'spectator')
          for (const step of [...steps, { sender: 1, isLeaving: true }, { sender: 0, isReturning: true }])
            await playStep(again, step)
          const heard = await besiege(subject, again.room, [again.visitors[0], annWatching], siege)
          expect(again.room.faults).toEqual([])
          return heard
        }
        expect(await learnedFrom(twin)).toEqual(await learnedFrom(first))
      }
      await forGames((20 * length) / DEFAULT_LENGTH, check, { counts: [2], script: anyScript(40), more: [anySiege] })
      expectReached(() => expect(alteredCount).toBeGreaterThan(10))
    })

    if (subject.secretsOf)
      it('nothing that is hidden now can be followed from what was seen before', async () => {
        await forGames(8, async (table, script) => {
          const seen = table.visitors.map(() => new Set())
          async function play(_table, step) {
            await playStep(table, step)
            const { room, game: state } = table.room.live()
            for (const [index, { heard, seat }] of table.visitors.entries()) {
              for (const message of heard.splice(0))
                JSON.parse(message, (key, value) => void seen[index].add(key).add(value))
              const secrets = room.status === 'playing' ? subject.secretsOf(state, seat ?? 'spectator') : []
              expect(secrets.filter((secret) => seen[index].has(secret))).toEqual([])
            }
          }
          await playScript(table, script, { play })
        })
      })

    it('a refusal changes nothing, seen or unseen', async () => {
      let refusalCount = 0
      async function play(table, step) {
        const before = JSON.stringify(table.room.live())
        if ((await playStep(table, step))?.ok !== false) return
        refusalCount++
        expect(JSON.stringify(table.room.live())).toBe(before)
      }
      await forGames(8, (table, script) => playScript(table, script, { play }))
      expectReached(() => expect(refusalCount).toBeGreaterThan(100))
    })

    it('a snapshot and the log give back the live state, at any point', async () => {
      await forGames(5, async (table, script) => {
        const { storage, stored, live } = table.room
        const states = new Map()
        const { append } = storage
        storage.append = (batch) => (states.set(batch.state.seq, clone(batch.state)), append(batch))
        await playScript(table, script)
        for (const [seq, state] of states) expectEqual(await stored(seq), state)
        const lastStart = [...states.values()].findLast(({ room }) => room.status === 'playing')?.room.statusSeq
        for (const viewer of lastStart ? [...table.visitors.keys(), 'spectator', 'all'] : []) {
          const replay = await buildReplay(game, storage, { startSeq: lastStart, endSeq: live().seq, viewer })
          expectEqual((await readReplay(JSON.stringify(replay), async () => game)).replay, replay)
        }
      })
    })

    it('nothing is made or lost', async () => {
      async function play(table, step) {
        await playStep(table, step)
        const { room, game: state } = table.room.live()
        if (room.status !== 'lobby') subject.expectConserved(state)
      }
      await forGames(12, (table, script) => playScript(table, script, { play }))
    })

    if (subject.predict)
      it('a predicted view equals the confirmed one', async () => {
        let predictionCount = 0
        async function play(table, step) {
          const visitor = table.visitors[step.sender]
          const canPredict = step.command && visitor.seat !== null && visitor.room.status === 'playing'
          const predicted = canPredict ? subject.predict(visitor.view, visitor.seat, step.command) : undefined
          if (!(await playStep(table, step)) || predicted === undefined) return
          predictionCount++
          expect(visitor.view).toEqual(predicted)
        }
        await forGames(24, (table, script) => playScript(table, script, { play }))
        expectReached(() => expect(predictionCount).toBeGreaterThan(300))
      })
  })
}
