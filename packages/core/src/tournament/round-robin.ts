import { fieldOf, idsPlayingIn, type Pairing, type Tournament } from './tournament'

/**
 * The players stand in a circle that turns one step each round around its first place, and each meets the one opposite.
 * Whoever faces an empty place, or a player who has dropped, has a bye.
 */
export function pairRoundRobin(tournament: Tournament): Pairing[] {
  const turnCount = tournament.rounds.length
  const playing = idsPlayingIn(tournament, turnCount + 1)
  const ids = fieldOf(tournament).map(({ playerId }) => playerId)
  const [pivot, ...ring] = ids.length % 2 === 0 ? ids : [undefined, ...ids]
  const circle = [pivot, ...ring.slice(turnCount), ...ring.slice(0, turnCount)]
  return circle
    .slice(0, circle.length / 2)
    .map((playerId, place) => [playerId, circle.at(-1 - place)].flatMap((id) => (id && playing.has(id) ? id : [])))
    .filter((playerIds) => playerIds.length > 0)
    .sort((one, other) => other.length - one.length)
    .map((playerIds, index) => ({ table: index + 1, playerIds }))
}
