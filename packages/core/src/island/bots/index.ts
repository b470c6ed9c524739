import type { Random } from '../../engine/random'
import type { Seat } from '../../protocol/room'
import type { IslandCommand } from '../commands'
import type { ReadonlyIsland } from '../island'
import { unansweredOffer } from '../rules/awaited'
import { legalMoves } from '../rules/legal-moves'
import { at } from '../topology'
import { answerOffer, makeOffer, settleOffer } from './bargaining'
import { easyBot } from './easy-bot'
import { expertBot } from './expert-bot'
import { hardBot } from './hard-bot'
import { normalBot } from './normal-bot'
import { lookOut, type Outlook } from './outlook'
import { randomBot } from './random-bot'
import type { Strategy } from './strategy'

export const BOT_LEVELS = ['random', 'easy', 'normal', 'hard', 'expert'] as const
export type BotLevel = (typeof BOT_LEVELS)[number]

const STRATEGIES: Record<BotLevel, Strategy> = {
  random: randomBot,
  easy: easyBot,
  normal: normalBot,
  hard: hardBot,
  expert: expertBot,
}

/** For a person who is out of time: it spends nothing, and places what must be placed sensibly. */
const caretaker: Strategy = {
  takeTurn: (outlook) =>
    ['roll', 'main', 'building'].includes(outlook.island.turn.phase) ? undefined : normalBot.takeTurn(outlook),
  discard: normalBot.discard,
  appraise: () => () => 0,
}

export function isBotLevel(level: string): level is BotLevel {
  return Object.hasOwn(STRATEGIES, level)
}

/** For when a strategy names no move: it ends the turn, rolls, or else makes the first legal move. */
function fallbackMove({ island, seat }: Outlook): IslandCommand {
  const { phase, number } = island.turn
  if (phase === 'main' || phase === 'building') return { type: 'turn-ended', turnNumber: number }
  return phase === 'roll' ? { type: 'dice-rolled' } : at(legalMoves(island, seat), 0)
}

function moveBy(strategy: Strategy, outlook: Outlook): IslandCommand {
  if (outlook.player.mustDiscard > 0) return strategy.discard(outlook)
  const { island, seat } = outlook
  // The host lets a bot move on its own offer only once all have answered, or it has waited long enough.
  const ownOffer = seat === island.turn.seat && island.offers.find((offer) => offer.seat === seat)
  if (ownOffer && strategy !== caretaker) return settleOffer(outlook, ownOffer)
  const offer = unansweredOffer(island, seat)
  if (offer) return answerOffer(strategy, outlook, offer)
  const move = strategy.takeTurn(outlook) ?? fallbackMove(outlook)
  // The others are asked before the bank is, and before the turn is given up.
  const isStuck = island.turn.phase === 'main' && (move.type === 'bank-traded' || move.type === 'turn-ended')
  return (isStuck && makeOffer(strategy, outlook)) || move
}

/** For a seat that is awaited, from its own view. */
export function botMove(view: ReadonlyIsland, seat: Seat, level: BotLevel, random: Random): IslandCommand {
  const strategy = STRATEGIES[level]
  return moveBy(strategy, lookOut(view, seat, random, strategy.weights))
}

export function forcedMove(view: ReadonlyIsland, seat: Seat, random: Random): IslandCommand {
  return moveBy(caretaker, lookOut(view, seat, random))
}
