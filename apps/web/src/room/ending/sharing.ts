import { shownName } from '@/platform/locales/names'
import type { GameRecord } from '@playuniare/core/protocol'

export interface Sharing {
  /** `asked`: another player has agreed, and this one has not. `waiting`: this one has, but not all the others. */
  stage: 'none' | 'asked' | 'waiting' | 'shared'
  /** Who has asked, or who is waited for. */
  names: string
}

/** How far a finished game is on its way to a link. */
export function sharingOf({ players, seat, shareId }: GameRecord): Sharing {
  const others = players.flatMap((player, place) => (player && place !== seat && !player.isBot ? player : []))
  const namesOf = (isSharing: boolean): string =>
    others.flatMap((other) => (other.isSharing === isSharing ? shownName(other.name) : [])).join(', ')
  if (shareId !== null) return { stage: 'shared', names: '' }
  if (players[seat]?.isSharing) return { stage: 'waiting', names: namesOf(false) }
  return { stage: others.some(({ isSharing }) => isSharing) ? 'asked' : 'none', names: namesOf(true) }
}
