import { randomUUID } from 'node:crypto'
import { Client } from 'boardgame.io/client'
import { SocketIO } from 'boardgame.io/multiplayer'
import type { Contender } from '../contender'
import { sightOf } from '../peer-cards'
import { tableGame, type TableState } from './game'

type TableClient = ReturnType<typeof Client<TableState>>

function reaching(client: TableClient, stateId: number): Promise<void> {
  const hasReached = (): boolean => (client.getState()?._stateID ?? -1) >= stateId
  return new Promise((resolve) => {
    if (hasReached()) return resolve()
    const stop = client.subscribe(() => {
      if (!hasReached()) return
      stop()
      resolve()
    })
  })
}

export function boardgame(isAtBest: boolean): Contender {
  async function join(server: string, matchID: string, playerID: string): Promise<TableClient> {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } })
    const client = Client({ game: tableGame(isAtBest), multiplayer, matchID, playerID, debug: false })
    client.start()
    await reaching(client, 0)
    return client
  }
  return {
    name: isAtBest ? 'boardgame.io, deltaState' : 'boardgame.io, default',
    script: new URL('boardgame-server.js', import.meta.url),
    settings: (port) => ({ PORT: String(port), AT_BEST: String(isAtBest) }),
    async open(addresses) {
      // As long as the ids that its lobby gives, since every patch carries one.
      const matchID = randomUUID().slice(-11)
      const actor = await join(addresses.actor, matchID, '0')
      const opponent = await join(addresses.opponent, matchID, '1')
      const seenSide = (): TableState['sides'][string] | undefined => opponent.getState()?.G.sides[0]
      const instanceIds = Object.keys(seenSide()?.table ?? {})
      let stateId = 0
      return {
        async act({ kind, ...fields }) {
          // It refuses a move made from an old state.
          await reaching(actor, stateId)
          const { card, ...change } = { card: undefined, ...fields }
          actor.moves[kind]?.(...(card === undefined ? [] : [{ instanceId: instanceIds[card], ...change }]))
          await reaching(opponent, ++stateId)
        },
        sight: () => ({
          table: sightOf(Object.values(seenSide()?.table ?? {})),
          handSize: seenSide()?.handSize ?? 0,
          readableHandCards: seenSide()?.hand.length ?? 0,
        }),
        close() {
          actor.stop()
          opponent.stop()
        },
      }
    },
  }
}
