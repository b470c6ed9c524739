import { HttpError } from '../http/errors'
import type { Parties } from '../storage/roster-store'
import type { Newcomer, NewSession } from '../storage/session-store'
import type { Store } from '../storage/store'

/** With a rescue code, an owner could read their opponent's hand or entered deck. */
export async function refuseWhileRivals(store: Store, { ownerId, playerId }: Parties): Promise<void> {
  const areRivals =
    (await store.rooms.shareRunningGame(ownerId, playerId)) ||
    (await store.tournaments.sharesRunningTournament(ownerId, playerId))
  if (areRivals) throw new HttpError(403, 'playing-together', 'The owner shares a running game or tournament with them')
}

/** The check is made again, or an owner could keep a code until the game has begun. */
export async function redeemRescueCode(
  store: Store,
  code: string,
  newcomer: Newcomer,
): Promise<NewSession | undefined> {
  const parties = await store.rescues.find(code)
  if (!parties) return undefined
  await refuseWhileRivals(store, parties)
  return store.rescues.redeem(parties, code, newcomer)
}
