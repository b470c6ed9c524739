import type { Game, UndoPolicy } from '../engine/game'
import { BOT_LEVELS, botMove, forcedMove, isBotLevel } from './bots'
import { commandSchema, type IslandCommand } from './commands'
import { decide } from './decide'
import { eventSchema, type IslandEvent } from './events'
import { evolve } from './evolve'
import {
  emptyIsland,
  type Island,
  type IslandOptions,
  islandSchema,
  MAX_SEATS,
  optionsSchema,
  type ReadonlyIsland,
} from './island'
import { layIsland } from './moves/laying'
import { awaitedSeats } from './rules/awaited'
import { redact, viewIsland } from './secrecy'

const UNDO_POLICIES: Partial<Record<IslandEvent['type'], UndoPolicy>> = {
  'dice-rolled': 'never',
  'card-bought': 'never',
  'card-stolen': 'never',
  'monopoly-taken': 'never',
  'card-played': 'consent',
  'players-traded': 'consent',
  'turn-passed': 'consent',
  'trade-offered': 'none',
  'offer-answered': 'none',
  'offer-closed': 'none',
}

/** Longest after a roll, when there is most to take in. */
function paceMs({ turn, offers, options }: ReadonlyIsland): number {
  if (options.hasQuickBots) return 150
  return offers.length > 0 || turn.phase === 'roll' || turn.phase === 'discard' ? 600 : 1000
}

export const islandGame: Game<Island, IslandCommand, IslandEvent, IslandOptions> = {
  id: 'island',
  seats: { min: 2, max: MAX_SEATS },
  schemas: { options: optionsSchema, command: commandSchema, event: eventSchema, state: islandSchema },
  format: { version: 1, upgrades: [] },

  create: emptyIsland,
  start(island, decision, { playerIds, options }) {
    layIsland(
      { ...decision, island },
      playerIds.flatMap((playerId, seat) => (playerId === null ? [] : seat)),
      options,
    )
  },
  rematch: ({ options, players }) => emptyIsland(options, players.length),

  decide,
  evolve,
  view: viewIsland,
  redact,
  status: (island) => ({
    awaited: awaitedSeats(island),
    winners: island.winner === null ? null : [island.winner],
    deadline: island.turn.deadline ?? undefined,
  }),

  autoplay: {
    forcedMove,
    bots: {
      levels: BOT_LEVELS,
      standInLevel: 'normal',
      move: (view, seat, level, random) => (isBotLevel(level) ? botMove(view, seat, level, random) : undefined),
      paceMs,
    },
  },

  undoPolicy: ({ type }) => UNDO_POLICIES[type] ?? 'free',
  // Offers are no moves, so old ones do not come back; and a turn that comes back gets the time that is left.
  prepareRewind(earlier, { offerCount, turn }) {
    Object.assign(earlier, { offers: [], offerCount })
    if (earlier.turn.seat !== turn.seat) earlier.turn.deadline = turn.deadline
  },
}
