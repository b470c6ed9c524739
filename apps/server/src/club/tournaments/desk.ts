import {
  checkNextRound,
  decideRuling,
  enter,
  leave,
  matchesGivenTime,
  ordersOwed,
  type Ruling,
  type RulingOf,
  type Tournament,
  TOURNAMENT_REFUSALS,
  type TournamentRefusal,
} from '@playuniare/core/tournament'
import { HttpError } from '../../http/errors'
import type { Services } from '../../http/services'
import { FairQueue } from '../../platform/fair-queue'
import type { RoomRegistry } from '../../rooms/room-registry'
import type { EnteredList } from '../../storage/entered-list-store'
import type { StoredTournament, TournamentChange } from '../../storage/tournament-store'
import { pairWithoutStalling } from './pairing'
import { reserveRooms } from './reserve-rooms'

const notFound = (): HttpError => new HttpError(404, 'tournament-not-found', 'No tournament has that id')
const refused = (code: TournamentRefusal): HttpError => new HttpError(409, code, TOURNAMENT_REFUSALS[code])

function accepted(outcome: Tournament | TournamentRefusal): Tournament {
  if (typeof outcome === 'string') throw refused(outcome)
  return outcome
}

/** Where tournaments are changed. Core decides; this stores the outcome with its rooms, then tells the rooms. */
export class TournamentDesk {
  readonly #services: Services
  readonly #rooms: RoomRegistry
  /**
   * Changes each tournament one at a time. The store retries a change that another has overtaken, so this is only for
   * speed: a crowd that enters at once would keep retrying.
   */
  readonly #queue = new FairQueue(Infinity)

  constructor(services: Services, rooms: RoomRegistry) {
    this.#services = services
    this.#rooms = rooms
  }

  async find(tournamentId: string): Promise<StoredTournament> {
    const stored = await this.#services.store.tournaments.find(tournamentId)
    if (!stored) throw notFound()
    return stored
  }

  enter(tournamentId: string, playerId: string, list: EnteredList): Promise<void> {
    const { gameRandom: random } = this.#services
    return this.#change(tournamentId, async (tournament) => ({
      tournament: accepted(enter(tournament, playerId, { now: Date.now(), random })),
      newList: { playerId, list },
    }))
  }

  async leave(tournamentId: string, playerId: string): Promise<void> {
    await this.#change(tournamentId, async (tournament) => {
      const after = accepted(leave(tournament, playerId, Date.now()))
      return after === tournament ? undefined : { tournament: after }
    })
    await this.tellRooms(await this.find(tournamentId))
  }

  /** A round that is paired already is left as it is. */
  pairRound(tournamentId: string, round: number): Promise<void> {
    return this.#change(tournamentId, async (tournament) => {
      if (round <= tournament.rounds.length) return undefined
      const refusal = checkNextRound(tournament, round)
      if (refusal) throw refused(refusal)
      const matches = await pairWithoutStalling(tournament, this.#services.gameRandom)
      return this.#withRooms(tournamentId, { ...tournament, rounds: [...tournament.rounds, matches] })
    })
  }

  async rule(tournamentId: string, ruling: Ruling): Promise<void> {
    if (ruling.type === 'time-added') await this.#addTime(await this.find(tournamentId), ruling)
    await this.#change(tournamentId, async (tournament) => {
      const after = accepted(decideRuling(tournament, ruling, Date.now()))
      // An erased player has no list left to play with.
      const { lists } = this.#services.store.tournaments
      if (ruling.type === 'player-added' && !(await lists.find(tournamentId, ruling.playerId)))
        throw refused('not-entered')
      return after === tournament ? undefined : this.#withRooms(tournamentId, after)
    })
    await this.tellRooms(await this.find(tournamentId))
  }

  /** Gives rooms the orders that they are owed. One that fails is still owed, and is given at the next reading. */
  async tellRooms({ tournament }: StoredTournament): Promise<void> {
    for (const { code, order } of ordersOwed(tournament)) {
      await this.#rooms.order({ code, game: tournament.settings.game }, order).catch((error: unknown) => {
        this.#services.logger.warn({ error }, 'A tournament’s room could not be reached, and will be tried again')
      })
    }
  }

  /** A clock belongs to its room, so here the rooms go first, and the log follows if any of them obeyed. */
  async #addTime({ tournament }: StoredTournament, ruling: RulingOf<'time-added'>): Promise<void> {
    accepted(decideRuling(tournament, ruling, Date.now()))
    const { game } = tournament.settings
    const refusals = []
    for (const code of matchesGivenTime(tournament, ruling).flatMap((match) => match.code ?? [])) {
      refusals.push(await this.#rooms.order({ code, game }, { type: 'time-added', minutes: ruling.minutes }))
    }
    if (refusals.includes(undefined)) return
    const outage = refusals.find((refusal) => refusal?.code === 'unavailable')
    throw outage ? new HttpError(503, outage.code, outage.message) : refused('no-clock')
  }

  async #withRooms(tournamentId: string, tournament: Tournament): Promise<TournamentChange> {
    return { tournament, newRooms: await reserveRooms(this.#services, tournamentId, tournament) }
  }

  async #change(
    tournamentId: string,
    decide: (tournament: Tournament) => Promise<TournamentChange | undefined>,
  ): Promise<void> {
    const { tournaments } = this.#services.store
    const change = (): Promise<boolean> => tournaments.change(tournamentId, ({ tournament }) => decide(tournament))
    if (!(await this.#queue.run(tournamentId, change))) throw notFound()
  }
}
