import type { Order } from '@playuniare/core/engine'
import { type ClubPlayer, FORMER_PLAYER_NAME, lineSchema, nameSchema } from '@playuniare/core/protocol'
import type { Request } from 'express'
import { z } from 'zod'
import { HttpError, parseInput } from '../../http/errors'
import { readBody, type Routes } from '../../http/routes'
import type { Services } from '../../http/services'
import { newRescueCode, normalizeCode, RESCUE_CODE_SECONDS } from '../../players/codes'
import { refuseWhileRivals } from '../../players/rescue'
import type { RoomRegistry } from '../../rooms/room-registry'
import type { Parties, RosterEntry } from '../../storage/roster-store'
import type { Session } from '../../storage/session-store'
import type { OwnerPasswordCheck } from './owner-password'
import { readPage } from './paging'

const PLAYER_PATH = '/api/owner/players/:playerId'
const MAX_SEARCH_LENGTH = 100

const searchSchema = z.object({ search: lineSchema(MAX_SEARCH_LENGTH, 0).optional() })
const pathSchema = z.object({ playerId: z.string().regex(/^[\w-]+$/, 'Must be the id of a player') })
const banSchema = z.object({ isBanned: z.boolean() })
const namingSchema = z.object({ name: nameSchema })

function refuseSelf({ ownerId, playerId }: Parties): void {
  if (ownerId === playerId) throw new HttpError(403, 'not-allowed', 'An owner cannot ban or erase themselves')
}

/** What an owner does to players: rescue, rename, ban and erase. */
export function addRosterRoutes(
  routes: Routes,
  { store, logger, ownerTerm }: Services,
  { rooms, checkPassword }: { rooms: RoomRegistry; checkPassword: OwnerPasswordCheck },
): void {
  const describe = ({ ownerTerm: term, ...player }: RosterEntry): ClubPlayer => ({
    ...player,
    isOwner: term === ownerTerm,
  })

  async function findPlayer(request: Request): Promise<ClubPlayer> {
    const [entry] = await store.roster.list(parseInput(pathSchema, request.params), { offset: 0, limit: 1 })
    if (!entry) throw new HttpError(404, 'not-found', 'No player has that id')
    return describe(entry)
  }

  async function findParties(request: Request, owner: Session): Promise<[Parties, ClubPlayer]> {
    const player = await findPlayer(request)
    return [{ ownerId: owner.playerId, playerId: player.playerId }, player]
  }

  /** A room that is damaged must not shield a player from the owner, so a failure is logged and the rest go on. */
  async function tellRooms(playerId: string, which: 'open' | 'all', orders: Order[]): Promise<void> {
    for (const room of await store.rooms.listWith(playerId, which)) {
      for (const order of orders) {
        const obeys = (): Promise<boolean> =>
          rooms.order(room, order).then(
            (refusal) => refusal?.code !== 'unavailable',
            () => false,
          )
        // Another node may take the room back in between, as its players connect again.
        if (!(await obeys()) && !(await obeys()))
          logger.error({ room: room.code, order: order.type }, 'A room could not be told of what an owner did')
      }
    }
  }

  routes.get('/api/owner/players', async (request, response) => {
    const filter = parseInput(searchSchema, request.query)
    const { items, hasMore } = await readPage(request, (page) => store.roster.list(filter, page))
    response.json({ players: items.map(describe), hasMore })
  })

  routes.post(`${PLAYER_PATH}/rescue-code`, async (request, response, owner) => {
    await checkPassword(request, response)
    const [parties, { isBanned }] = await findParties(request, owner)
    if (isBanned) throw new HttpError(403, 'not-allowed', 'That player is banned; lift the ban first')
    await refuseWhileRivals(store, parties)
    const rescueCode = newRescueCode()
    await store.rescues.issue(parties, normalizeCode(rescueCode), Date.now() + RESCUE_CODE_SECONDS * 1000)
    response.status(201).json({ rescueCode, expiresInSeconds: RESCUE_CODE_SECONDS })
  })

  routes.put(`${PLAYER_PATH}/name`, async (request, response, owner) => {
    const { name } = parseInput(namingSchema, await readBody(request, response))
    const [parties, { playerId }] = await findParties(request, owner)
    await store.roster.rename(parties, name)
    await tellRooms(playerId, 'open', [{ type: 'player-renamed', playerId, name }])
    response.json(await findPlayer(request))
  })

  routes.put(`${PLAYER_PATH}/ban`, async (request, response, owner) => {
    const { isBanned } = parseInput(banSchema, await readBody(request, response))
    const [parties, { playerId, isBanned: wasBanned }] = await findParties(request, owner)
    if (isBanned) {
      refuseSelf(parties)
      if (!wasBanned) await store.roster.ban(parties)
      // Also for a player who is banned already, so that asking again finishes what an outage broke off.
      await store.tournaments.dropEverywhere(playerId)
      await tellRooms(playerId, 'open', [{ type: 'player-expelled', playerId }])
    } else if (wasBanned) await store.roster.unban(parties)
    response.json(await findPlayer(request))
  })

  routes.delete(PLAYER_PATH, async (request, response, owner) => {
    const [parties, { playerId }] = await findParties(request, owner)
    refuseSelf(parties)
    await store.roster.beginErasing(playerId)
    await store.tournaments.forget(playerId)
    await tellRooms(playerId, 'all', [
      { type: 'player-renamed', playerId, name: FORMER_PLAYER_NAME },
      { type: 'player-expelled', playerId },
    ])
    await store.roster.erase(parties)
    response.status(204).end()
  })
}
