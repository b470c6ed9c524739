import { createReservedRoom, randomText, type Reservation } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import { ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH } from '@playuniare/core/protocol'
import { isBracketRound, isBye, type Tournament } from '@playuniare/core/tournament'
import type { Services } from '../../http/services'
import { giveWay } from '../../platform/give-way'
import { random } from '../../platform/random'
import { type NewRoomRows, rowsOfNewRoom } from '../../storage/room-store'

/** Makes a room for each match of the latest round that needs one, and gives the match its code. Nothing is stored. */
export async function reserveRooms(
  { store, gameRandom }: Services,
  tournamentId: string,
  tournament: Tournament,
): Promise<NewRoomRows[]> {
  const { settings, organiserId, rounds } = tournament
  const game = await loadGame(settings.game)
  if (!game) throw new Error(`A tournament is for "${settings.game}", which this release does not know`)
  const round = rounds.length
  const roomless = rounds.at(-1)?.filter((match) => match.code === null && !isBye(match)) ?? []
  if (roomless.length === 0) return []
  const names = await store.players.namesOf(roomless.flatMap(({ playerIds }) => playerIds))
  const shared = {
    hostId: organiserId,
    options: game.schemas.options.parse({}),
    tournament: { tournamentId, round },
    rules: settings,
    needsWinner: isBracketRound(tournament, round),
    now: Date.now(),
  }

  async function seatFor(playerId: string): Promise<Reservation['seats'][number]> {
    const list = await store.tournaments.lists.find(tournamentId, playerId)
    if (!list) throw new Error('A player who was paired has no list')
    return { playerId, name: names.get(playerId) ?? '', setUp: list.setUp }
  }

  const rooms: NewRoomRows[] = []
  for (const match of roomless) {
    const [firstId = '', secondId = ''] = match.playerIds
    await giveWay()
    const code = (match.code = randomText(random, ROOM_CODE_LENGTH, ROOM_CODE_ALPHABET))
    const seats: Reservation['seats'] = [await seatFor(firstId), await seatFor(secondId)]
    rooms.push(rowsOfNewRoom(createReservedRoom(game, { ...shared, code, seats }, gameRandom)))
  }
  return rooms
}
