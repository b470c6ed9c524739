import type { RoomClient } from '@playuniare/client'
import { seededRandom } from '@playuniare/core/engine'
import type { MatchView } from '@playuniare/core/tournament'
import { expect, it } from 'vitest'
import { apiAt } from '../../testing/api'
import { useBuiltCli } from '../../testing/built-cli'
import { hasPostgres } from '../../testing/postgres'
import { deal, play } from '../../testing/running-game'
import { usePostgres } from '../../testing/shared-postgres'
import { temporaryFolder } from '../../testing/test-server'
import { openTestStore } from '../../testing/test-store'
import { openTournament } from '../../testing/test-tournament'

const PLAYER_COUNT = 9
const ROUND_COUNT = 4
const cli = useBuiltCli()
const postgres = usePostgres()

/** The winning seat, or null for a draw. */
type Plan = 0 | 1 | null

async function endMatch(clients: RoomClient[], winner: Plan) {
  if (winner !== null) return void (await play(clients[1 - winner]!, { type: 'game-conceded' }))
  for (const client of clients) await play(client, { type: 'result-proposed', winners: [] })
}

async function playThroughKills(databaseUrl = '') {
  const settings = { PLAYUNIARE_DATA_DIR: temporaryFolder(), PLAYUNIARE_DATABASE_URL: databaseUrl }
  const nodes = await Promise.all(Array.from({ length: databaseUrl ? 2 : 1 }, () => cli.serve(settings)))
  const nodeAt = (index: number) => nodes[index % nodes.length]!
  const apiOf = (index: number) => apiAt(nodeAt(index).url)
  const kill = (index: number) =>
    nodeAt(index)
      .stop('SIGKILL')
      .then(() => nodeAt(index).start())
  const tournament = await openTournament(apiOf(0), PLAYER_COUNT, { rounds: ROUND_COUNT })
  const random = seededRandom(9)
  const points = Object.fromEntries(tournament.players.map(({ playerId }) => [playerId, 0]))
  const played: Pick<MatchView, 'code' | 'playerIds' | 'winnerId'>[][] = []

  for (let round = 1; round <= ROUND_COUNT; round++) {
    // The organiser presses twice, and the server dies as soon as either press is answered, or in round 1 before that.
    const presses = [0, 1].map((index) => tournament.pair(round, apiOf(round + index)).catch(() => undefined))
    if (round > 1) await Promise.race(presses)
    await Promise.all([kill(round), ...presses])
    expect((await tournament.pair(round, apiOf(round))).status).toBe(201)

    const { matches } = (await tournament.read()).rounds[round - 1]!
    const tables = matches.filter(({ code }) => code !== null)
    const plans = tables.map((): Plan => ([0, 1, 0, 1, null] as const)[random.below(5)]!)
    const seated = await Promise.all(tables.map((table, index) => tournament.sit(table, apiOf(index))))
    await Promise.all(seated.map(deal))
    // One result is acknowledged before the next kill, two are on their way, and the last comes after it.
    const end = (index: number) => endMatch(seated[index]!, plans[index] as Plan)
    await end(round % 4)
    await Promise.all([end((round + 1) % 4), end((round + 2) % 4), kill(round + 1)])
    expect((await tournament.pair(round + 1)).body.code).toBe('round-open')
    await end((round + 3) % 4)
    for (const client of seated.flat()) client.close()

    played.push(
      matches.map(({ code, playerIds }, index) => {
        const plan = code === null ? 0 : (plans[index] as Plan)
        for (const [seat, playerId] of playerIds.entries())
          points[playerId]! += plan === null ? 1 : plan === seat ? 3 : 0
        return { code, playerIds, winnerId: plan === null ? null : playerIds[plan]! }
      }),
    )
  }

  for (const index of nodes.keys()) {
    const { status, rounds, standings } = await tournament.read(tournament.organiser, apiOf(index))
    expect(status).toBe('finished')
    expect(rounds.map(({ matches }) => matches)).toMatchObject(played)
    expect(Object.fromEntries(standings.map((standing) => [standing.playerId, standing.points]))).toEqual(points)
  }
  const meetings = played.flat().map(({ playerIds }) => String(playerIds.toSorted()))
  expect(new Set(meetings).size, 'no rematch and no second bye').toBe(5 * ROUND_COUNT)

  for (const node of nodes) await node.stop('SIGKILL')
  const { sql } = (await openTestStore(settings)).database
  for (const table of ['rooms', 'games'] as const)
    expect(await sql.selectFrom(table).selectAll().execute(), `one of ${table} a match`).toHaveLength(4 * ROUND_COUNT)
}

it('loses and repeats no result of nine players’ four rounds, though SQLite’s server is killed in each', async () => {
  await playThroughKills()
})

it.skipIf(!hasPostgres)('does the same on two PostgreSQL nodes', async () => {
  await playThroughKills(await (await postgres()).createDatabase())
})
