import type { Game, UndoPolicy } from '../engine/game'
import type { Seat } from '../protocol/room'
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
import { awaitedSeats, unansweredSeats } from './rules/awaited'
import { soleLeader } from './rules/awards'
import { redact, viewIsland } from './secrecy'
import { at } from './topology'
import { upgrades } from './upgrades'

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
  'offers-muted': 'none',
}

/** How long a bot waits for people to answer its offer. */
const PATIENCE_MS = 15_000

/** Longest after a roll, when there is most to take in. */
function paceMs(island: ReadonlyIsland, seat: Seat): number {
  const { turn, offers, options } = island
  if (seat === turn.seat && offers.some((offer) => offer.seat === seat && unansweredSeats(offer).length > 0))
    return PATIENCE_MS
  if (options.hasQuickBots) return 150
  if (turn.phase === 'building') return 300
  return offers.length > 0 || turn.phase === 'roll' || turn.phase === 'discard' ? 600 : 1000
}

export const islandGame: Game<Island, IslandCommand, IslandEvent, IslandOptions> = {
  id: 'island',
  seats: { min: 2, max: MAX_SEATS },
  schemas: { options: optionsSchema, command: commandSchema, event: eventSchema, state: islandSchema },
  format: { version: 2, upgrades },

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

  leaderAmong: soleLeader,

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
  // Offers and muting are no moves, so they are not taken back; and a turn that comes back gets the time that is left.
  prepareRewind(earlier, { offerCount, turn, players }) {
    Object.assign(earlier, { offers: [], offerCount })
    earlier.players.forEach((player, seat) => {
      const { muted, turnOfferCount, notes } = at(players, seat)
      Object.assign(player, { muted: [...muted], turnOfferCount })
      player.notes.failedOffers = [...notes.failedOffers]
    })
    if (earlier.turn.seat !== turn.seat || earlier.turn.number !== turn.number) earlier.turn.deadline = turn.deadline
  },
}
