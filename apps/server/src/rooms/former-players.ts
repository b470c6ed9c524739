import { FORMER_PLAYER_NAME } from '@playuniare/core/protocol'
import type { PlayedGame } from '../storage/game-store'

/** Events that name their player by seat alone. */
const SEAT_NAMING_TYPES = new Set<unknown>(['chat-sent', 'player-renamed'])

/** Returns what writes the parts of a game's replay. The log never changes, so an erased name is replaced on its way out. */
export function withoutErasedNames({ players }: PlayedGame): (part: object) => string {
  const erased = players.filter(({ name }) => name === FORMER_PLAYER_NAME)
  if (erased.length === 0) return JSON.stringify
  function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
    const isNamed = ({ playerId, seat }: (typeof erased)[number]): boolean =>
      this.playerId === playerId || (SEAT_NAMING_TYPES.has(this.type) && this.seat === seat)
    return key === 'name' && erased.some(isNamed) ? FORMER_PLAYER_NAME : value
  }
  return (part) => JSON.stringify(part, replace)
}
