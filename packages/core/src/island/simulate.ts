import { sumBy } from 'es-toolkit'
import { seededRandom } from '../engine/random'
import type { Seat } from '../protocol/room'
import { type BotLevel, botMove } from './bots'
import type { IslandCommand } from './commands'
import type { IslandEvent } from './events'
import { islandGame } from './game'
import { type Island, type IslandOptions, optionsSchema } from './island'
import { awaitedSeats } from './rules/awaited'
import { at } from './topology'

/** Far beyond any real game: random seats take about 350 turns. */
const MAX_TURNS = 10_000

export interface SimulatedGame {
  seed: number
  /** By seat. */
  bots: readonly BotLevel[]
  options?: Partial<IslandOptions>
  /** A move to make in place of the bot's, if any. */
  script?(view: Island, seat: Seat): IslandCommand | undefined
  /** Called after each move. */
  watch?(island: Island, seat: Seat, command: IslandCommand): void
}

/** Plays one game by the same rules and views as a live room. It throws if a bot's move is refused. */
export function playGame({ seed, bots, options: chosen = {}, script, watch }: SimulatedGame): Island {
  const options = optionsSchema.parse(chosen)
  const island = islandGame.create(options, bots.length)
  const [random, botRandom] = [seededRandom(seed), seededRandom(~seed)]
  const emit = (event: IslandEvent): void => islandGame.evolve(island, event)
  islandGame.start(
    island,
    { seat: 0, now: 0, random, resource: undefined, emit },
    { playerIds: bots.map(String), options },
  )
  while (island.winner === null && island.turn.number < MAX_TURNS) {
    // The seat whose turn it is comes first in the list, and waits for the others' answers.
    const awaited = awaitedSeats(island)
    const seat = awaited[1] ?? at(awaited, 0)
    const view = islandGame.view(island, seat)
    const command = script?.(view, seat) ?? botMove(view, seat, at(bots, seat), botRandom)
    const refusal = islandGame.decide(island, command, { seat, now: 0, random, resource: undefined, emit })
    if (refusal)
      throw new Error(`Seed ${seed}: the ${bots[seat]} bot's ${command.type} was refused: ${refusal.message}`)
    watch?.(island, seat, command)
  }
  return island
}

export interface Tally {
  games: number
  finished: number
  /** By place in the list of bots. */
  wins: number[]
  meanTurns: number
  /** Between players. */
  meanTrades: number
}

/** Plays a series in which the bots move one seat on after each game. */
export function playSeries(
  bots: readonly BotLevel[],
  games: number,
  seed: number,
  onGame?: (done: number) => void,
): Tally {
  const seeds = seededRandom(seed)
  const tally = { games, finished: 0, wins: bots.map(() => 0), meanTurns: 0, meanTrades: 0 }
  for (let game = 0; game < games; game++) {
    const placeOf = (seat: Seat): number => (seat + game) % bots.length
    const { winner, turn, players } = playGame({
      seed: seeds.below(2 ** 32),
      bots: bots.map((_, seat) => at(bots, placeOf(seat))),
    })
    if (winner !== null) {
      tally.wins[placeOf(winner)] = at(tally.wins, placeOf(winner)) + 1
      tally.meanTurns += (turn.number - tally.meanTurns) / ++tally.finished
    }
    tally.meanTrades += sumBy(players, ({ notes }) => notes.trades) / 2 / games
    onGame?.(game + 1)
  }
  return tally
}
