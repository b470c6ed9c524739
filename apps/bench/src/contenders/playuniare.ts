import { createPlayer, createRoom, RoomClient, socketLink } from '@playuniare/client'
import {
  cardsGame,
  cardsIn,
  findCard,
  isTable,
  type ReadonlySide,
  type TableCommandInput,
} from '@playuniare/core/cards'
import type { Typed } from '@playuniare/core/engine'
import { newDataFolder } from '../data-folder'
import { LOOPBACK } from '../server-process'
import { type Action, HAND_CARDS, TABLE_CARDS } from '../workload'
import type { Addresses, Contender, Duel } from './contender'
import { DECK_IDS, sightOf } from './peer-cards'

/** As in the Dockerfile and `npm start`. */
const SHIPPED_NODE_OPTIONS = '--max-semi-space-size=16'

export interface OwnDuel extends Duel {
  /** Connects the opponent once more, to that server, until the snapshot is in. */
  rejoin(url: string): Promise<void>
  /** Ends the game, as players do before they leave. */
  concede(): Promise<void>
}

async function join(url: string, token: string, code: string): Promise<RoomClient> {
  const client = new RoomClient(cardsGame, socketLink({ url, token, code, transports: ['websocket'] }))
  await client.until()
  return client
}

async function send<Command extends Typed>(client: RoomClient, command: Command): Promise<number> {
  const ack = await client.send(command)
  if (!ack.ok) throw new Error(`${command.type} was refused: ${ack.message}`)
  return ack.seq
}

function sideSeenBy({ state }: RoomClient, seat: number): ReadonlySide {
  const side = isTable(state?.view) ? state.view.seats[seat] : undefined
  if (!side) throw new Error('The client has no table')
  return side
}

/** Moves all of life, and enough of the deck, onto the lines. */
async function layOut(client: RoomClient, seat: number): Promise<number> {
  await client.until(({ room }) => room.status === 'playing')
  await send(client, { type: 'hand-kept' })
  const half = TABLE_CARDS / 2
  const lifeSize = sideSeenBy(client, seat).zones.life.length
  const cards = Array.from({ length: TABLE_CARDS }, (_, order) => ({
    from: order < lifeSize ? { zone: 'life', index: order } : { zone: 'deck', index: order - lifeSize },
  }))
  await send(client, { type: 'cards-moved', cards: cards.slice(half), zone: 'energyLine' })
  return send(client, { type: 'cards-moved', cards: cards.slice(0, half), zone: 'frontLine' })
}

function toCommand(action: Action, instanceIds: string[]): TableCommandInput {
  const instanceId = ('card' in action && instanceIds[action.card]) || ''
  switch (action.kind) {
    case 'move': {
      const zone = action.card < TABLE_CARDS / 2 ? 'frontLine' : 'energyLine'
      return { type: 'card-moved', instanceId, zone, position: { x: action.x, y: action.y } }
    }
    case 'tap':
      return { type: 'card-tapped', instanceId, isTapped: action.isTapped }
    case 'flip':
      return { type: 'card-flipped', instanceId, isFaceUp: action.isFaceUp }
    case 'draw':
      return { type: 'card-drawn', count: 1 }
    case 'putBack':
      return { type: 'card-moved', from: { zone: 'hand', index: HAND_CARDS }, zone: 'deck' }
    case 'shuffle':
      return { type: 'deck-shuffled' }
  }
}

async function open(addresses: Addresses): Promise<OwnDuel> {
  const [host, guest] = await Promise.all([
    createPlayer(addresses.actor, 'Host'),
    createPlayer(addresses.actor, 'Guest'),
  ])
  const code = await createRoom(addresses.actor, host.token, cardsGame.id)
  const actor = await join(addresses.actor, host.token, code)
  const opponent = await join(addresses.opponent, guest.token, code)
  const seqs = await Promise.all(
    [actor, opponent].map(async (client, seat) => {
      await send(client, { type: 'deck-selected', deckId: DECK_IDS[seat] })
      await send(client, { type: 'player-readied', isReady: true })
      return layOut(client, seat)
    }),
  )
  let seq = Math.max(...seqs)
  await Promise.all([actor, opponent].map((client) => client.until((state) => state.seq >= seq)))
  const { frontLine, energyLine } = sideSeenBy(actor, 0).zones
  const instanceIds = cardsIn([...frontLine, ...energyLine]).map(({ instanceId }) => instanceId)
  return {
    act: (action) =>
      new Promise((resolve, reject) => {
        seq++
        opponent.until((state) => state.seq >= seq).then(() => resolve(), reject)
        send(actor, toCommand(action, instanceIds)).catch(reject)
      }),
    sight() {
      const side = sideSeenBy(opponent, 0)
      const cards = instanceIds.flatMap((instanceId) => findCard(side, instanceId) ?? [])
      return {
        table: sightOf(cards.map((card) => ({ ...card, ...card.position }))),
        handSize: side.zones.hand.length,
        readableHandCards: cardsIn(side.zones.hand).length,
      }
    },
    rejoin: async (url) => (await join(url, guest.token, code)).close(),
    concede: async () => void (await send(actor, { type: 'game-conceded' })),
    close() {
      actor.close()
      opponent.close()
    },
  }
}

/** The server as released, on a new SQLite file. Only its rate limits are off, since every player here comes from one address. */
export function playuniare(moreSettings: Record<string, string> = {}): Contender<OwnDuel> {
  const dataFolder = newDataFolder()
  return {
    name: 'Play Uniare',
    script: new URL('../../../dist/cli.js', import.meta.url),
    settings: (port) => ({
      PLAYUNIARE_HOST: LOOPBACK,
      PLAYUNIARE_PORT: String(port),
      PLAYUNIARE_RATE_LIMITS: 'off',
      PLAYUNIARE_DATA_DIR: dataFolder,
      ...moreSettings,
      NODE_OPTIONS: `${SHIPPED_NODE_OPTIONS} ${moreSettings.NODE_OPTIONS ?? ''}`,
    }),
    open,
  }
}
