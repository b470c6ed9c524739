import { MAX_CHAT_LINES, MAX_GAME_COMMANDS } from '../../protocol/limits'
import { type Refusal, refuse } from '../../protocol/refusal'
import type { Seat, Typed } from '../../protocol/room'
import { isRoomCommand, type RoomCommand } from '../room-commands'
import { undoPolicyOf } from '../room-state'
import { requestStandIn, seatBot } from './bots'
import { checkGame, closeAbandoned, concede, endGame } from './ending'
import { changeOptions, freeSeat, setReady } from './lobby'
import {
  answerRequest,
  lapseUndoRequests,
  proposeResult,
  requestRematch,
  requestSeat,
  requestUndo,
  withdrawRequest,
} from './requests'
import { gameTurn, type RoomTurn } from './room-turn'

const WAYS_OUT = new Set(['game-conceded', 'game-closed', 'seat-left'])

function isSeated(turn: RoomTurn<Seat | null>): turn is RoomTurn {
  return turn.seat !== null
}

/** Decides any parsed command: the room's own here, the rest by the game. */
export function decideCommand(turn: RoomTurn<Seat | null>, command: Typed): Refusal | undefined {
  if (turn.state.usage.commandCount >= MAX_GAME_COMMANDS && !WAYS_OUT.has(command.type)) {
    return refuse('limit-reached', `A game takes at most ${MAX_GAME_COMMANDS} commands; it can still be conceded`)
  }
  if (isRoomCommand(command)) {
    if (command.type === 'seat-claim-requested') return requestSeat(turn, command.seat)
    if (command.type === 'request-withdrawn') return withdrawRequest(turn, command.requestId)
  }
  if (!isSeated(turn)) return refuse('not-seated', 'Only seated players may do that')
  if (turn.state.room.seats[turn.seat]?.bot?.role === 'heir' && command.type !== 'chat-sent') {
    return refuse('not-allowed', 'You have conceded this game', 'conceded')
  }
  return isRoomCommand(command) ? decideForRoom(turn, command) : decideForGame(turn, command)
}

function chat({ state, seat, name, emit }: RoomTurn, text: string): Refusal | undefined {
  if ((state.usage.chatCounts[seat] ?? 0) >= MAX_CHAT_LINES) {
    return refuse('limit-reached', `A player sends at most ${MAX_CHAT_LINES} chat lines a game`, 'chat-limit')
  }
  emit({ type: 'chat-sent', seat, name: state.room.seats[seat]?.name ?? name, text })
}

function decideForRoom(turn: RoomTurn, command: RoomCommand): Refusal | undefined {
  const { seat, emit } = turn
  const { room } = turn.state
  switch (command.type) {
    case 'player-readied':
      return setReady(turn, command)
    case 'player-renamed':
      return void emit({ type: 'player-renamed', seat, name: command.name })
    case 'options-changed':
      return changeOptions(turn, command)
    case 'chat-sent':
      return chat(turn, command.text)
    case 'seat-left':
      return freeSeat(turn, seat)
    case 'seat-freed':
      return freeSeat(turn, command.seat)
    case 'bot-seated':
      return seatBot(turn, command)
    case 'stand-in-requested':
      return checkGame(room, 'playing') ?? requestStandIn(turn, command.seat)
    case 'game-conceded':
      return checkGame(room, 'playing', command.gameNumber) ?? concede(turn)
    case 'game-closed':
      return checkGame(room, 'playing', command.gameNumber) ?? closeAbandoned(turn)
    case 'result-proposed':
      return checkGame(room, 'playing', command.gameNumber) ?? proposeResult(turn, command)
    case 'rematch-requested':
      return checkGame(room, 'finished', command.gameNumber) ?? requestRematch(turn)
    case 'undo-requested':
      return checkGame(room, 'playing') ?? requestUndo(turn, command)
    case 'request-answered':
      return answerRequest(turn, command)
  }
}

export function decideForGame(turn: RoomTurn, command: Typed): Refusal | undefined {
  const { game, state } = turn
  if (state.room.status === 'finished') return checkGame(state.room, 'playing')
  const refusal = game.decide(state.game, command, gameTurn(turn, turn.seat))
  if (refusal || state.room.status === 'lobby') return refusal
  if (state.room.requests.length > 0 && undoPolicyOf(game, turn.events) !== 'none') lapseUndoRequests(turn)
  const { winners } = game.status(state.game)
  // Whoever conceded does not win by the bot that played on for them.
  const hasConceded = (seat: Seat): boolean => state.room.seats[seat]?.bot?.role === 'heir'
  if (winners) endGame(turn, { winners: winners.filter((seat) => !hasConceded(seat)), reason: 'rules' })
}
