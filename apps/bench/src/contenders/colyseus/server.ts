import { type Client, Room, Server } from '@colyseus/core'
import { StateView } from '@colyseus/schema'
import { WebSocketTransport } from '@colyseus/ws-transport'
import { secureRandom, shuffled } from '@playuniare/core/engine'
import { z } from 'zod'
import { dealCards } from '../peer-cards'
import { Card, Side, TableState } from './state'

interface Player {
  side: Side
  deck: Card[]
  view: StateView
}

const isPatchingAtOnce = process.env.PATCH_AT_ONCE === 'true'
// Cheaper for Colyseus than no patch rate at all, which starts a 60 Hz clock in every room.
const IDLE_PATCH_MS = 60_000
const coordinate = z.number().min(0).max(1)
const messages = {
  move: z.object({ instanceId: z.string(), x: coordinate, y: coordinate }),
  tap: z.object({ instanceId: z.string(), isTapped: z.boolean() }),
  flip: z.object({ instanceId: z.string(), isFaceUp: z.boolean() }),
  plain: z.undefined(),
}
const random = secureRandom(globalThis.crypto)

class TableRoom extends Room<{ state: TableState }> {
  override maxClients = 2
  override state = new TableState()
  readonly #players = new Map<string, Player>()

  override onCreate(): void {
    if (isPatchingAtOnce) this.patchRate = IDLE_PATCH_MS
    this.#onCard('move', messages.move, (card, { x, y }) => Object.assign(card, { x, y }))
    this.#onCard('tap', messages.tap, (card, { isTapped }) => (card.isTapped = isTapped))
    this.#onCard('flip', messages.flip, (card, { isFaceUp }, owner) => {
      card.isFaceUp = isFaceUp
      for (const player of this.#players.values()) {
        if (player === owner) continue
        if (isFaceUp) player.view.add(card)
        else player.view.remove(card)
      }
    })
    this.#on('draw', messages.plain, ({ side, deck, view }) => {
      const card = deck.shift()
      if (!card) return
      side.hand.push(Object.assign(card, { zone: 'hand' }))
      view.add(card)
      side.assign({ handSize: side.hand.length, deckSize: deck.length })
    })
    this.#on('putBack', messages.plain, ({ side, deck }) => {
      const card = side.hand.pop()
      if (card) deck.unshift(Object.assign(card, { zone: 'deck' }))
      side.assign({ handSize: side.hand.length, deckSize: deck.length })
    })
    this.#on('shuffle', messages.plain, (player) => {
      player.deck = shuffled(player.deck, random)
      player.side.shuffleCount++
    })
  }

  override onJoin(client: Client): void {
    const { table, hand, deck } = dealCards(this.#players.size, client.sessionId)
    const side = new Side({ handSize: hand.length, deckSize: deck.length, shuffleCount: 0 })
    for (const card of table) side.table.set(card.instanceId, new Card(card))
    for (const card of hand) side.hand.push(new Card(card))
    this.state.sides.set(client.sessionId, side)
    const view = (client.view = new StateView())
    view.add(side)
    for (const card of side.hand) view.add(card)
    this.#players.set(client.sessionId, { side, view, deck: deck.map((card) => new Card(card)) })
    for (const viewer of this.#players.values())
      for (const owner of this.#players.values()) owner.side.table.forEach((card) => viewer.view.add(card))
    this.broadcastPatch()
  }

  #on<Message>(
    type: string,
    schema: z.ZodType<Message, Message>,
    handle: (player: Player, message: Message) => void,
  ): void {
    this.onMessage<Message>(type, schema, ({ sessionId }, message: Message) => {
      const player = this.#players.get(sessionId)
      if (player) handle(player, message)
      if (isPatchingAtOnce) this.broadcastPatch()
    })
  }

  #onCard<Message extends { instanceId: string }>(
    type: string,
    schema: z.ZodType<Message, Message>,
    handle: (card: Card, message: Message, owner: Player) => void,
  ): void {
    this.#on(type, schema, (player, message) => {
      const card = player.side.table.get(message.instanceId)
      if (card) handle(card, message, player)
    })
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false })
server.define('table', TableRoom)
await server.listen(Number(process.env.PORT), '127.0.0.1')
