import type { RoomClient, SocketLinkOptions } from '@playuniare/client'
import type { Table, Zone } from '@playuniare/core/cards'
import type { Typed } from '@playuniare/core/engine'
import type { Api } from './api'

/** Sends a command that must be accepted. */
export async function play<Command extends Typed>(client: RoomClient, command: Command) {
  const ack = await client.send(command)
  if (!ack.ok) throw new Error(`${command.type} was refused: ${ack.message}`)
  return ack
}

export const zoneOf = (client: RoomClient, seat: number, zone: Zone) =>
  (client.state!.view as Table).seats[seat]!.zones[zone]

export function caughtUp(...clients: RoomClient[]) {
  const lastSeq = Math.max(...clients.map(({ state }) => state!.seq))
  return Promise.all(clients.map((client) => client.until(({ seq }) => seq >= lastSeq)))
}

/** Mina in seat 0 and Joon in seat 1, with the two sample decks chosen. */
export async function seatTwo(api: Api, options?: Partial<SocketLinkOptions>) {
  const players = [await api.createPlayer('Mina'), await api.createPlayer('Joon')] as const
  const code = await api.createRoom(players[0], { firstPlayer: 0 })
  const clients = [await api.join(players[0], code, options), await api.join(players[1], code, options)] as const
  for (const [seat, client] of clients.entries())
    await play(client, { type: 'deck-selected', deckId: `sample-${seat + 1}` })
  return { code, players, clients }
}

export async function deal(clients: readonly RoomClient[]) {
  for (const client of clients) await play(client, { type: 'player-readied', isReady: true })
  await caughtUp(...clients)
}

/** The same, with both hands dealt and kept. */
export async function startGame(api: Api, options?: Partial<SocketLinkOptions>) {
  const game = await seatTwo(api, options)
  await deal(game.clients)
  for (const client of game.clients) await play(client, { type: 'hand-kept' })
  await caughtUp(...game.clients)
  return game
}
