import { z } from 'zod'
import { refuse } from '../../protocol/refusal'
import type { Game, UndoPolicy, Viewer } from '../game'

// The engine's test game, and the model for a new one: see docs/new-game.md.

const seat = z.int().min(0).max(1)
/** Null where the viewer may not look. */
const secret = z.int().nullable()

export const optionsSchema = z.object({ goal: z.int().positive().default(1000) })

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('added'), amount: z.int() }),
  z.object({ type: z.literal('peeked') }),
])

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('goal-set'), goal: z.int() }),
  z.object({ type: z.literal('dealt'), seat, secret }),
  z.object({ type: z.literal('added'), seat, amount: z.int() }),
  z.object({ type: z.literal('peeked'), seat, secret }),
])

export const stateSchema = z.object({
  goal: z.int(),
  isDealt: z.boolean(),
  totals: z.array(z.int()),
  secrets: z.array(secret),
  hasPeeked: z.array(z.boolean()),
})

type Options = z.infer<typeof optionsSchema>
type Command = z.infer<typeof commandSchema>
type Event = z.infer<typeof eventSchema>
export type Tally = z.infer<typeof stateSchema>

const UNDO_POLICIES: Record<Event['type'], UndoPolicy> = {
  'goal-set': 'none',
  dealt: 'none',
  added: 'free',
  peeked: 'consent',
}

function create({ goal }: Options, seatCount: number): Tally {
  const forEachSeat = <Value>(value: Value): Value[] => Array.from({ length: seatCount }, () => value)
  return { goal, isDealt: false, totals: forEachSeat(0), secrets: forEachSeat(null), hasPeeked: forEachSeat(false) }
}

function maySee(viewer: Viewer, owner: number, hasPeeked?: boolean): boolean {
  return viewer === 'all' || (viewer === owner && hasPeeked === true)
}

/** Each seat adds to its public total, and the first at the goal wins. Each may peek at its own face-down number. */
export const tallyGame: Game<Tally, Command, Event, Options> = {
  id: 'tally',
  seats: { min: 2, max: 2 },
  schemas: { options: optionsSchema, command: commandSchema, event: eventSchema, state: stateSchema },
  format: { version: 1, upgrades: [] },

  create,
  start(state, { random, emit }, { options }) {
    // `create` had the options that the room was made with. The lobby may have changed them since.
    if (options.goal !== state.goal) emit({ type: 'goal-set', goal: options.goal })
    // Chance is drawn here, and the event holds the outcome.
    for (const seat of state.totals.keys()) emit({ type: 'dealt', seat, secret: 1e6 + random.below(1e6) })
  },
  rematch: ({ goal, totals }) => create({ goal }, totals.length),

  decide(state, command, { seat, emit }) {
    // The lobby sends commands too, for games that are set up there.
    if (!state.isDealt) return refuse('not-allowed', 'The game has not started', 'not-started')
    if (command.type === 'peeked') emit({ type: 'peeked', seat, secret: state.secrets[seat] ?? null })
    else if (command.amount < 0) return refuse('not-allowed', 'No taking away')
    else emit({ type: 'added', seat, amount: command.amount })
    return undefined
  },

  evolve(state, event) {
    switch (event.type) {
      case 'goal-set':
        state.goal = event.goal
        break
      case 'dealt':
        state.isDealt = true
        state.secrets[event.seat] = event.secret
        break
      case 'added':
        state.totals[event.seat] = (state.totals[event.seat] ?? 0) + event.amount
        break
      case 'peeked':
        state.hasPeeked[event.seat] = true
        // A view learns the number only now.
        state.secrets[event.seat] = event.secret
    }
  },

  view: ({ goal, isDealt, totals, secrets, hasPeeked }, viewer) => ({
    goal,
    isDealt,
    totals: [...totals],
    secrets: secrets.map((secret, seat) => (maySee(viewer, seat, hasPeeked[seat]) ? secret : null)),
    hasPeeked: [...hasPeeked],
  }),

  redact(event, viewer) {
    if (event.type === 'goal-set' || event.type === 'added') return event
    const { type, seat, secret } = event
    return { type, seat, secret: maySee(viewer, seat, type === 'peeked') ? secret : null }
  },

  status({ goal, totals }) {
    const winner = totals.findIndex((total) => total >= goal)
    return { awaited: [], winners: winner === -1 ? null : [winner] }
  },

  undoPolicy: ({ type }) => UNDO_POLICIES[type],
}

export const add = (amount: number): Command => ({ type: 'added', amount })
