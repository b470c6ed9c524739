import { MAX_CHAT_LINES, MAX_GAME_COMMANDS, MAX_HOST_COMMANDS } from '../../protocol/limits'
import { type Refusal, refuse } from '../../protocol/refusal'
import { isHost, type Seat, seatOf, type Typed } from '../../protocol/room'
import { isRoomCommand, type RoomCommand } from '../room-commands'
import { undoPolicyOf } from '../room-state'
import { requestStandIn, seatBot, switchSeat } from './bots'
import { blockPlayer, changeDoor, unblockPlayer } from './door'
import { checkGame, closeAbandoned, concede, endGame } from './ending'
import { changeOptions, freeSeat, setMatch, setReady, stepDown } from './lobby'
import {
  answerRequest,
  lapseUndoRequests,
  proposeResult,
  requestRematch,
  requestSeat,
  requestUndo,
  withdrawRequest,
} from './requests'
import { gameDecision, type RoomDecision } from './room-decision'

const WAYS_OUT = new Set(['game-conceded', 'game-closed', 'seat-left'])
const CASUAL_COMMANDS = new Set(['seat-left', 'seat-freed', 'game-closed'])
const OPEN_TO_CONCEDERS = new Set(['chat-sent', 'door-changed', 'player-blocked', 'player-unblocked'])
const notSeated = refuse('not-seated', 'Only seated players may do that')

function isSeated(decision: RoomDecision<Seat | null>): decision is RoomDecision {
  return decision.seat !== null
}

/** Decides any parsed command: the room's own here, the rest by the game. */
export function decideCommand(decision: RoomDecision<Seat | null>, command: Typed): Refusal | undefined {
  if (decision.state.usage.commandCount >= MAX_GAME_COMMANDS && !WAYS_OUT.has(command.type)) {
    return refuse('limit-reached', `A game takes at most ${MAX_GAME_COMMANDS} commands; it can still be conceded`)
  }
  const { game, state, playerId } = decision
  if (state.room.tournament && (CASUAL_COMMANDS.has(command.type) || game.matches?.isCasual(command))) {
    return refuse('not-allowed', 'That is not done at a tournament’s table', 'tournament-table')
  }
  if (isRoomCommand(command)) {
    if (command.type === 'seat-claim-requested') return requestSeat(decision, command.seat)
    if (command.type === 'request-withdrawn') return withdrawRequest(decision, command.requestId)
    if (decision.seat === null && isHost(state.room, playerId)) return decideForSeatlessHost(decision, command)
  }
  if (!isSeated(decision)) return notSeated
  if (decision.state.room.seats[decision.seat]?.bot?.role === 'heir' && !OPEN_TO_CONCEDERS.has(command.type)) {
    return refuse('not-allowed', 'You have conceded this game', 'conceded')
  }
  return isRoomCommand(command) ? decideForRoom(decision, command) : decideForGame(decision, command)
}

function chat({ state, seat, name, emit }: RoomDecision, text: string): Refusal | undefined {
  if ((state.usage.chatCounts[seat] ?? 0) >= MAX_CHAT_LINES) {
    return refuse('limit-reached', `A player sends at most ${MAX_CHAT_LINES} chat lines a game`, 'chat-limit')
  }
  emit({ type: 'chat-sent', seat, name: state.room.seats[seat]?.name ?? name, text })
}

function decideForRoom(decision: RoomDecision, command: RoomCommand): Refusal | undefined {
  const { seat, emit } = decision
  const { room } = decision.state
  switch (command.type) {
    case 'player-readied':
      return setReady(decision, command)
    case 'player-renamed':
      return void emit({ type: 'player-renamed', seat, name: command.name })
    case 'chat-sent':
      return chat(decision, command.text)
    case 'seat-left':
      return freeSeat(decision, seat, command.staysHost)
    case 'seat-switched':
      return switchSeat(decision, command)
    case 'stand-in-requested':
      return checkGame(room, 'playing') ?? requestStandIn(decision, command.seat)
    case 'game-conceded':
      return checkGame(room, 'playing', command.gameNumber) ?? concede(decision)
    case 'game-closed':
      return checkGame(room, 'playing', command.gameNumber) ?? closeAbandoned(decision)
    case 'result-proposed':
      return checkGame(room, 'playing', command.gameNumber) ?? proposeResult(decision, command)
    case 'rematch-requested':
      return checkGame(room, 'finished', command.gameNumber) ?? requestRematch(decision)
    case 'undo-requested':
      return checkGame(room, 'playing') ?? requestUndo(decision, command)
    case 'request-answered':
      return answerRequest(decision, command)
    default:
      return decideForHost(decision, command)
  }
}

/** The host's tools, which need no seat. */
function decideForHost(decision: RoomDecision<Seat | null>, command: RoomCommand): Refusal | undefined {
  switch (command.type) {
    case 'options-changed':
      return changeOptions(decision, command)
    case 'match-set':
      return setMatch(decision, command)
    case 'seat-freed':
      return freeSeat(decision, command.seat)
    case 'bot-seated':
      return seatBot(decision, command)
    case 'door-changed':
      return changeDoor(decision, command)
    case 'player-blocked':
      return blockPlayer(decision, command.playerId)
    case 'player-unblocked':
      return unblockPlayer(decision, command.playerId)
    default:
      return notSeated
  }
}

function decideForSeatlessHost(decision: RoomDecision<Seat | null>, command: RoomCommand): Refusal | undefined {
  if (command.type === 'seat-left' && seatOf(decision.state.room, decision.playerId) === null)
    return command.staysHost ? refuse('outdated', 'You have no seat to give up') : stepDown(decision)
  if (decision.state.usage.hostCommandCount < MAX_HOST_COMMANDS) return decideForHost(decision, command)
  return refuse('limit-reached', `A host without a seat sends at most ${MAX_HOST_COMMANDS} commands a game`)
}

export function decideForGame(decision: RoomDecision, command: Typed): Refusal | undefined {
  const { game, state } = decision
  if (state.room.status === 'finished') return checkGame(state.room, 'playing')
  const refusal = game.decide(state.game, command, gameDecision(decision, decision.seat))
  if (refusal || state.room.status === 'lobby') return refusal
  if (state.room.requests.length > 0 && undoPolicyOf(game, decision.events) !== 'none') lapseUndoRequests(decision)
  const { winners } = game.status(state.game)
  // Whoever conceded does not win by the bot that played on for them.
  const hasConceded = (seat: Seat): boolean => state.room.seats[seat]?.bot?.role === 'heir'
  if (winners) endGame(decision, { winners: winners.filter((seat) => !hasConceded(seat)), reason: 'rules' })
}
