import { z } from 'zod'
import { refuse } from '../../protocol/refusal'

const seat = z.int()

/** The smallest game with a secret: each seat adds to a public total, or peeks at a number that only it sees. */
export const tallyGame = {
  id: 'tally',
  seats: { min: 2, max: 2 },
  schemas: {
    options: z.object({ goal: z.int().default(1000) }),
    command: z.discriminatedUnion('type', [
      z.object({ type: z.literal('added'), amount: z.int() }),
      z.object({ type: z.literal('peeked') }),
      z.object({ type: z.literal('crashed') }),
    ]),
    event: z.union([
      z.object({ type: z.literal('added'), seat, amount: z.int() }),
      z.object({ type: z.literal('peeked'), seat, secret: z.int().nullable() }),
    ]),
    state: z.object({ goal: z.int(), totals: z.array(z.int()), secrets: z.array(z.int().nullable()) }),
  },
  format: { version: 1, upgrades: [] },
  create: ({ goal }, seatCount) => ({ goal, totals: Array(seatCount).fill(0), secrets: Array(seatCount).fill(null) }),
  start() {},
  rematch: ({ goal, totals }) => tallyGame.create({ goal }, totals.length),
  decide(_state, command, { seat, random, emit }) {
    if (command.type === 'peeked') return void emit({ type: 'peeked', seat, secret: 1e6 + random.below(1e6) })
    if (command.amount < 0) return refuse('not-allowed', 'No taking away')
    emit({ type: 'added', seat, amount: command.amount ?? 1 })
    if (command.type === 'crashed') throw new Error('A bug, after a change')
  },
  evolve(state, event) {
    if (event.type === 'added') state.totals[event.seat] += event.amount
    else state.secrets[event.seat] = event.secret
  },
  view: ({ goal, totals, secrets }, viewer) => ({
    goal,
    totals: [...totals],
    secrets: secrets.map((secret, seat) => (viewer === seat || viewer === 'all' ? secret : null)),
  }),
  redact: (event, viewer) =>
    event.type === 'peeked' && viewer !== event.seat && viewer !== 'all' ? { ...event, secret: null } : event,
  status({ goal, totals }) {
    const winner = totals.findIndex((total) => total >= goal)
    return { awaited: [], winners: winner === -1 ? null : [winner] }
  },
  undoPolicy: ({ type }) => (type === 'peeked' ? 'consent' : 'free'),
}

export const add = (amount: number) => ({ type: 'added', amount })
