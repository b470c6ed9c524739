import { advancingIds, bracketDepthOf, bracketSizeOf, leagueLengthOf } from './schedule'
import { standingsOf } from './standings'
import { idsPlayingIn, type Pairing, type Tournament } from './tournament'

/** Seeds from 0, down the bracket, so that the best two can meet only in the final: 0 7 3 4 1 6 2 5. */
function seedOrderOf(depth: number): number[] {
  return depth === 0 ? [0] : seedOrderOf(depth - 1).flatMap((seed) => [seed, 2 ** depth - 1 - seed])
}

/** Who stands on each line of the bracket, as its next round begins. */
function linesOf(tournament: Tournament): (string | undefined)[] {
  const { rounds } = tournament
  if (rounds.length > leagueLengthOf(tournament)) {
    const advancing = advancingIds(tournament)
    return Array.from({ length: Math.max(0, ...advancing.keys()) }, (_, line) => advancing.get(line + 1))
  }
  const playing = idsPlayingIn(tournament, rounds.length + 1)
  const size = bracketSizeOf(tournament)
  const seeds = standingsOf(tournament)
    .filter(({ playerId }) => playing.has(playerId))
    .slice(0, size)
  return seedOrderOf(bracketDepthOf(size)).map((seed) => seeds[seed]?.playerId)
}

/** The next round of single elimination. Whoever faces an empty line has a bye, so the first byes go to the best seeds. */
export function pairBracket(tournament: Tournament): Pairing[] {
  const lines = linesOf(tournament)
  return Array.from({ length: Math.ceil(lines.length / 2) }, (_, index) => ({
    table: index + 1,
    playerIds: lines.slice(2 * index, 2 * index + 2).filter((playerId) => playerId !== undefined),
  })).filter(({ playerIds }) => playerIds.length > 0)
}
