import type { Random } from '../../engine/random'
import type { Seat } from '../../protocol/room'
import type { IslandCommand } from '../commands'
import type { ReadonlyIsland } from '../island'
import { covers } from '../resources'
import { unansweredOffer } from '../rules/awaited'
import { legalMoves } from '../rules/legal-moves'
import { at } from '../topology'
import { easyBot } from './easy-bot'
import { hardBot } from './hard-bot'
import { normalBot } from './normal-bot'
import { lookOut, type Outlook } from './outlook'
import { randomBot } from './random-bot'
import type { Strategy } from './strategy'

export const BOT_LEVELS = ['random', 'easy', 'normal', 'hard'] as const
export type BotLevel = (typeof BOT_LEVELS)[number]

const STRATEGIES: Record<BotLevel, Strategy> = { random: randomBot, easy: easyBot, normal: normalBot, hard: hardBot }

/** For a person who is out of time: it spends nothing, and places what must be placed sensibly. */
const caretaker: Strategy = {
  takeTurn: (outlook) =>
    ['roll', 'main'].includes(outlook.island.turn.phase) ? undefined : normalBot.takeTurn(outlook),
  discard: normalBot.discard,
  likesTrade: () => false,
}

export function isBotLevel(level: string): level is BotLevel {
  return Object.hasOwn(STRATEGIES, level)
}

function leastMove({ island, seat }: Outlook): IslandCommand {
  const { phase, number } = island.turn
  if (phase === 'main') return { type: 'turn-ended', turnNumber: number }
  return phase === 'roll' ? { type: 'dice-rolled' } : at(legalMoves(island, seat), 0)
}

function moveBy(strategy: Strategy, outlook: Outlook): IslandCommand {
  if (outlook.player.mustDiscard > 0) return strategy.discard(outlook)
  const offer = unansweredOffer(outlook.island, outlook.seat)
  if (!offer) return strategy.takeTurn(outlook) ?? leastMove(outlook)
  const isAccepted =
    covers(outlook.hand, offer.get) &&
    strategy.likesTrade(outlook, { gives: offer.get, gets: offer.give, partner: offer.seat })
  return { type: 'offer-answered', offerId: offer.offerId, isAccepted }
}

/** For a seat that is awaited, from its own view. */
export function botMove(view: ReadonlyIsland, seat: Seat, level: BotLevel, random: Random): IslandCommand {
  return moveBy(STRATEGIES[level], lookOut(view, seat, random))
}

export function forcedMove(view: ReadonlyIsland, seat: Seat, random: Random): IslandCommand {
  return moveBy(caretaker, lookOut(view, seat, random))
}
