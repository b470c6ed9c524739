import { createRoom, type RoomClient } from '@playuniare/client'
import type { Run } from '@playuniare/core/dungeon'
import type { Random, Typed } from '@playuniare/core/engine'
import { type ReadonlyIsland, topologyOf } from '@playuniare/core/island'
import { someCommand } from '../../../../../packages/core/src/cards/testing/random-play'
import type { Api } from '../api'
import { deal, play, startGame } from '../running-game'

const one = { lumber: 1, brick: 0, wool: 0, grain: 0, ore: 0 }

/** One of each command: well formed, and yet refused at the moment that its target stands at. */
export const UNTIMELY_COMMANDS = {
  island: [
    { type: 'dice-rolled' },
    { type: 'turn-ended', turnNumber: 99 },
    { type: 'road-built', side: 71 },
    { type: 'settlement-built', corner: 53 },
    { type: 'city-built', corner: 0 },
    { type: 'cards-discarded', cards: one },
    { type: 'robber-moved', tile: 0, victim: 1 },
    { type: 'card-bought' },
    { type: 'knight-played' },
    { type: 'road-building-played' },
    { type: 'plenty-played', cards: one },
    { type: 'monopoly-played', resource: 'ore' },
    { type: 'bank-traded', give: one, get: one },
    { type: 'trade-offered', give: one, get: one },
    { type: 'offer-answered', offerId: 1, isAccepted: true },
    { type: 'offer-confirmed', offerId: 1, partner: 1 },
    { type: 'offer-withdrawn', offerId: 1 },
    { type: 'offers-muted', from: 5, isMuted: true },
  ],
  dungeon: [
    { type: 'class-chosen', classId: 'mage' },
    { type: 'node-chosen', floor: 1, nodeId: '__proto__' },
    { type: 'card-played', instanceId: 99, target: 4 },
    { type: 'cards-discarded', instanceIds: [0] },
    { type: 'cards-picked', instanceIds: [0] },
    { type: 'patience-set', isPatient: false },
    { type: 'turn-ended', round: 99, isEnded: true },
    { type: 'potion-used', slot: 0, target: 4 },
    { type: 'potion-dropped', slot: 0 },
    { type: 'option-chosen', promptId: 1, index: 0, instanceId: 0 },
    { type: 'prompt-skipped', promptId: 1 },
  ],
}

/** A running game to send bad input to, as the player whose move it is. */
export interface Target {
  code: string
  token: string
  someCommand(random: Random): Typed
  /** Whether even a well-formed `someCommand` is refused. */
  isUntimely: boolean
  /** Makes a move that must be accepted. */
  playOn(): Promise<unknown>
}

async function cardsTarget(api: Api): Promise<Target> {
  const { code, players, clients } = await startGame(api)
  return {
    code,
    token: players[0].token,
    someCommand: (random) => someCommand(clients[0].state!.view, 0, random),
    isUntimely: false,
    playOn: () => play(clients[1], { type: 'card-drawn' }),
  }
}

async function seatThree(api: Api, game: keyof typeof UNTIMELY_COMMANDS) {
  const players = await Promise.all(['Mina', 'Joon', 'Sora'].map((name) => api.createPlayer(name)))
  const code = await createRoom(api.url, players[0]!.token, game)
  const clients: RoomClient[] = []
  for (const player of players) clients.push(await api.join(player, code))
  const commands = UNTIMELY_COMMANDS[game]
  const target = { code, isUntimely: true, someCommand: (random: Random) => commands[random.below(commands.length)]! }
  return { players, clients, target }
}

/** The first settlement stands on corner 0, and its road is awaited. */
async function islandTarget(api: Api): Promise<Target> {
  const { players, clients, target } = await seatThree(api, 'island')
  await deal(clients)
  const island = clients[0]!.state!.view as ReadonlyIsland
  const { seat } = island.turn
  await play(clients[seat]!, { type: 'settlement-built', corner: 0 })
  return {
    ...target,
    token: players[seat]!.token,
    playOn: () =>
      play(clients[seat]!, { type: 'road-built', side: topologyOf(island).corners[0]!.exits[0]!.side.index }),
  }
}

/** The first round of the first fight. */
async function dungeonTarget(api: Api): Promise<Target> {
  const { players, clients, target } = await seatThree(api, 'dungeon')
  for (const client of clients) await play(client, { type: 'class-chosen', classId: 'rogue' })
  await deal(clients)
  const [nodeId] = (clients[0]!.state!.view as Run).map.start
  for (const [seat, client] of clients.entries()) {
    await play(client, { type: 'prompt-skipped', promptId: seat + 1 })
    await play(client, { type: 'node-chosen', floor: 0, nodeId })
  }
  return { ...target, token: players[0]!.token, playOn: () => play(clients[0]!, { type: 'turn-ended', round: 1 }) }
}

export async function startTargets(api: Api) {
  return [await cardsTarget(api), await islandTarget(api), await dungeonTarget(api)] as const
}
