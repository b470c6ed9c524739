import { ReplayPlayer, type RoomClient } from '@playuniare/client'
import { type Table, ZONES } from '@playuniare/core/cards'
import type { Run } from '@playuniare/core/dungeon'
import { readReplay, type Room } from '@playuniare/core/engine'
import { loadGame } from '@playuniare/core/games'
import { knownPoints, type ReadonlyIsland } from '@playuniare/core/island'
import type { Credentials, HistoryEntry } from '@playuniare/core/protocol'
import type { Api } from './api'

// What a user can find out from a server, in words that do not depend on a stored format. A fixture keeps the words
// that its release gave, so when a view changes shape, change how they are found and not what they say.

function describeTable(view: unknown) {
  return (view as Table).seats.map(({ zones }) =>
    ZONES.map(
      (zone) =>
        `${zone}: ${zones[zone].map((card) => (card?.cardNumber?.slice(-9) ?? '?') + (card?.isTapped ? '*' : '')).join(' ')}`,
    ),
  )
}

function describeIsland(view: unknown) {
  const island = view as ReadonlyIsland
  const taken = (places: readonly unknown[]) => places.flatMap((piece, index) => (piece === null ? [] : index))
  return [
    `turn ${island.turn.number}: seat ${island.turn.seat}, ${island.turn.phase}`,
    `buildings: ${taken(island.buildings)}; roads: ${taken(island.roads)}; robber: ${island.robber}`,
    ...island.players.map((player, seat) =>
      player ? `${knownPoints(island, seat)} points, hand ${JSON.stringify(player.hand)}` : 'empty',
    ),
  ]
}

function describeRun(view: unknown) {
  const { stage, act, floor, fight, heroes } = view as Run
  const idsOf = (cards: { cardId: string }[]) => cards.map(({ cardId }) => cardId).join(' ')
  return [
    `${stage} in act ${act}, floor ${floor}`,
    ...(fight?.enemies ?? []).map(({ enemyId, hp }) => `${enemyId}: ${hp} HP`),
    ...heroes.map((hero) =>
      hero ? `${hero.hp} HP, ${hero.gold} gold, hand ${idsOf(hero.piles.hand)}, deck ${idsOf(hero.deck)}` : 'empty',
    ),
  ]
}

const describers = { cards: describeTable, island: describeIsland, dungeon: describeRun }

function describeMoment({ seq, room, view }: { seq: number; room: Room; view: unknown }) {
  return {
    seq,
    room: `${room.status}, game ${room.gameNumber}, score ${room.score}, result ${JSON.stringify(room.result)}`,
    seats: room.seats.map((holder) => holder && `${holder.name}${holder.isReady ? ', ready' : ''}`).join('; '),
    view: describers[room.game](view),
  }
}

const chatIn = (entries: HistoryEntry[]) =>
  entries.flatMap(({ events }) => events.filter(({ type }) => type === 'chat-sent').map((event) => event['text']))

export async function describeReplay(text: string) {
  const file = await readReplay(text, loadGame)
  if ('code' in file) throw new Error(file.message)
  return {
    chat: chatIn(file.replay.entries),
    end: describeMoment(new ReplayPlayer(file.game, file.replay).frameAt(Infinity)),
  }
}

export async function readWholeHistory(client: RoomClient) {
  const entries: HistoryEntry[] = []
  for (;;) {
    const page = (await client.history({ beforeSeq: entries[0]?.seq ?? client.state!.seq + 1, limit: 500 }))!
    if (page.length === 0) return entries
    entries.unshift(...page)
  }
}

/** The room as a newly connected client finds it. */
export async function describeRoom(api: Api, player: Credentials, code: string, role?: 'spectator') {
  const client = await api.join(player, code, { role })
  const history = await readWholeHistory(client)
  client.close()
  const { seat, room } = client.state!
  const requests = room.requests.map(({ kind }) => kind)
  return { seat, requests, entryCount: history.length, chat: chatIn(history), ...describeMoment(client.state!) }
}

/** Their lists, the replay of each of their games, and each room in which they sit. */
export async function describePlayer(api: Api, player: Credentials, codes: Record<string, string>) {
  const get = (path: string) => api.call('GET', path, player)
  const { games } = (await get('/api/me/games')).body
  const replays = []
  for (const { code, gameNumber, canSeeAll } of games) {
    const { text } = await get(`/api/rooms/${code}/games/${gameNumber}/replay?viewer=${canSeeAll ? 'all' : 'seat'}`)
    replays.push(await describeReplay(text))
  }
  const seats: Record<string, Awaited<ReturnType<typeof describeRoom>>> = {}
  for (const [scene, code] of Object.entries(codes)) {
    if ((await get(`/api/rooms/${code}`)).body.seat !== null) seats[scene] = await describeRoom(api, player, code)
  }
  return {
    me: (await get('/api/me')).body,
    rooms: (await get('/api/me/rooms')).body.rooms,
    decks: (await get('/api/me/decks')).body.decks,
    profile: { ...(await get('/api/dungeon/profile')).body, today: undefined },
    games,
    replays,
    seats,
  }
}

/** Its pairings and standings, and the list that this player entered. */
export async function describeTournament(api: Api, player: Credentials, tournamentId: string) {
  const get = async (path: string) => (await api.call('GET', `/api/tournaments/${tournamentId}${path}`, player)).body
  const { status, rounds, standings } = await get('')
  return {
    tournamentId,
    status,
    matches: rounds.flatMap(({ matches }) => matches.map(({ playerIds, winnerId }) => ({ playerIds, winnerId }))),
    standings: standings.map(({ playerId, points }) => ({ playerId, points })),
    list: await get(`/lists/${player.playerId}`),
  }
}
