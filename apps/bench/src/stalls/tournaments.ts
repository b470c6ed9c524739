import { setTimeout } from 'node:timers/promises'
import { seededRandom } from '@playuniare/core/engine'
import { MAX_ENTRANTS, MAX_SWISS_ROUNDS, type TournamentView, tournamentViewSchema } from '@playuniare/core/tournament'
import { playuniare } from '../contenders/playuniare'
import { ServerProcess } from '../server-process'
import { largestDeck } from './card-sources'
import { type Line, Rig, type Stall, times } from './rig'

export const PAIRING_LIMIT_MS = 1000
const MOVE_GAP_MS = 10
const READERS_AT_ONCE = 4

export interface PairedRound {
  round: number
  playerCount: number
  /** From the organiser's request to its answer, with every room made and stored. */
  pairingMs: number
  /** The longest that a command in another room waited for its answer meanwhile. */
  otherRoomMs: number
}

async function timeOf(work: Promise<unknown>): Promise<number> {
  const startedAt = performance.now()
  await work
  return performance.now() - startedAt
}

async function longestWaitDuring(work: Promise<unknown>, line: Line): Promise<number> {
  let isDone = false
  let longestMs = 0
  void Promise.allSettled([work]).then(() => (isDone = true))
  while (!isDone) {
    longestMs = Math.max(longestMs, await timeOf(line.send({ type: 'player-readied', isReady: false })))
    await setTimeout(MOVE_GAP_MS)
  }
  return longestMs
}

/** The largest Swiss tournament. Halfway through a player leaves, so that there are byes. */
export async function measureTournament(rig: Rig, { largestDecks = true } = {}): Promise<PairedRound[]> {
  const organiser = await rig.newPlayer()
  const { token } = organiser
  const bystander = await rig.connect(organiser, await rig.newRoom(organiser, 'cards'))
  const deckId = !largestDecks
    ? 'sample-1'
    : await rig.ask('deckId', 'POST /api/decks', { token, body: { source: largestDeck() } })
  const body = { name: 'Largest', game: 'cards', format: 'swiss', rounds: MAX_SWISS_ROUNDS }
  const path = `/api/tournaments/${await rig.ask('tournamentId', 'POST /api/tournaments', { token, body })}`
  const read = async (): Promise<TournamentView> =>
    tournamentViewSchema.parse(JSON.parse(await rig.call(`GET ${path}`, { token })))
  const [leaver, stayer] = [await rig.newPlayer(), await rig.newPlayer()]
  const players = [leaver, stayer]
  while (players.length < MAX_ENTRANTS) players.push(await rig.newPlayer())
  await rig.measure(`${MAX_ENTRANTS} players entering a tournament`, async () => {
    for (const player of players) await rig.call(`POST ${path}/entrants`, { ...player, body: { deckId } })
  })

  const random = seededRandom(1)
  const paired: PairedRound[] = []
  await rig.measure(`Pairing its ${MAX_SWISS_ROUNDS} rounds, and ruling on every match`, async () => {
    for (let round = 1; round <= MAX_SWISS_ROUNDS; round++) {
      const pairing = timeOf(rig.call(`POST ${path}/rounds`, { token, body: { number: round } }))
      const [pairingMs, otherRoomMs] = await Promise.all([pairing, longestWaitDuring(pairing, bystander)])
      const matches = (await read()).rounds[round - 1]?.matches ?? []
      paired.push({ round, playerCount: matches.flatMap(({ playerIds }) => playerIds).length, pairingMs, otherRoomMs })
      await Promise.all(times(READERS_AT_ONCE, () => rig.call('GET /api/me/calls', stayer)))
      for (const { table, playerIds } of matches.filter(({ code }) => code !== null)) {
        const winnerId = random.below(10) === 0 ? null : playerIds[random.below(2)]
        await rig.call(`POST ${path}/rulings`, { token, body: { type: 'result-ruled', round, table, winnerId } })
      }
      if (round === Math.ceil(MAX_SWISS_ROUNDS / 2)) await rig.call(`DELETE ${path}/entrants/me`, leaver)
    }
  })
  await rig.measure(`Reading it ${READERS_AT_ONCE} times at once, a list, and a player's tournaments`, async () => {
    await Promise.all(times(READERS_AT_ONCE, read))
    await rig.call(`GET ${path}/lists/${stayer.playerId}`, { token })
    await rig.call('GET /api/me/tournaments', stayer)
    await rig.call(`GET ${path.replace('/api', '')}`)
  })
  return paired
}

/** The same, by itself. */
export async function measurePairing(decks: {
  largestDecks: boolean
}): Promise<{ rounds: PairedRound[]; stalls: Stall[] }> {
  const program = playuniare()
  const rig = new Rig(program, await ServerProcess.start(program), () => undefined)
  try {
    return { rounds: await measureTournament(rig, decks), stalls: rig.stalls }
  } finally {
    await rig.stop()
  }
}
