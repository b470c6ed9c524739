import { isHost, type Typed } from '../../protocol/room'
import { mayStartGame } from '../decisions/lobby'
import type { Resources } from '../decisions/room-decision'
import { rewindTarget } from '../decisions/undo'
import { SPECTATORS } from '../game'
import type { RoomState } from '../room-state'
import type { Attendee, Audience } from './audience'
import type { HostParts } from './host-parts'
import type { Lane } from './lane'
import { loadRoomState } from './storage'

/** Fetches what a command needs from outside the room's state. Undefined for the many that need nothing. */
export function fetchResources(
  { game, storage, resolve }: HostParts,
  { lane, audience }: { lane: Lane; audience: Audience },
  state: RoomState,
  { playerId, seat }: Attendee,
  command: Typed,
): Promise<Resources> | undefined {
  async function fetchEarlierGame(seq: number): Promise<Resources> {
    await lane.commit()
    return { resource: (await loadRoomState(game, storage, seq)).game }
  }

  async function fetchSetUps(): Promise<Resources> {
    const fetching = state.room.seats.map((holder, setUpSeat) => {
      const setUp = game.setUpOf?.(state.game, setUpSeat)
      const needed = setUp && game.needs?.(setUp)
      return holder && needed && resolve(needed, holder.playerId)
    })
    return { setUpResources: await Promise.all(fetching) }
  }

  const canStart = seat !== null || isHost(state.room, playerId)
  if (game.setUpOf && canStart && mayStartGame(state.room, command)) return fetchSetUps()
  if (seat === null) return undefined
  const earlierSeq = rewindTarget(state, command, seat)
  if (earlierSeq !== undefined) return fetchEarlierGame(earlierSeq)
  const needed = game.needs?.(command)
  if (needed === SPECTATORS) return Promise.resolve({ resource: audience.spectators(state.room) })
  return needed && resolve(needed, playerId).then((resource) => ({ resource }))
}
