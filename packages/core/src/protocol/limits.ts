export const MAX_NAME_LENGTH = 24
export const MAX_CHAT_LENGTH = 500
export const MAX_COMMAND_ID_LENGTH = 64
export const MAX_SOCKET_MESSAGE_BYTES = 16 * 1024
export const MAX_REPLAY_BYTES = 20 * 1024 * 1024
export const COMMANDS_PER_SECOND = 30
export const COMMAND_BURST = 100
export const MAX_SPECTATORS = 50
/** Past this a game can only be ended. */
export const MAX_GAME_COMMANDS = 100_000
/** For each seat, in each game, and again in each lobby. */
export const MAX_CHAT_LINES = 2000
/** Spectators' requests for bots' seats, in each game. */
export const MAX_SEAT_CLAIMS = 200
/** From a host who has no seat, in each game, and again in each lobby. */
export const MAX_HOST_COMMANDS = 1000
export const MAX_BLOCKED_PLAYERS = 100
export const MAX_HISTORY_PAGE = 500
export const MAX_UNDO_DEPTH = 50
/** How long everyone else must have been away before a player may close the game. */
export const ABANDONED_AFTER_MS = 5 * 60_000
