import { Client, type Room } from '@colyseus/sdk'
import type { Contender } from '../contender'
import { sightOf } from '../peer-cards'
import type { TableState } from './state'

type TableRoom = Room<unknown, TableState>

const nextChange = (room: TableRoom): Promise<void> =>
  new Promise((resolve) => room.onStateChange.once(() => resolve()))

export function colyseus(isPatchingAtOnce: boolean): Contender {
  return {
    name: isPatchingAtOnce ? 'Colyseus, patching at once' : 'Colyseus, default',
    script: new URL('colyseus-server.js', import.meta.url),
    settings: (port) => ({ PORT: String(port), PATCH_AT_ONCE: String(isPatchingAtOnce) }),
    async open(addresses) {
      const actor: TableRoom = await new Client(addresses.actor).create<TableState>('table')
      const opponent: TableRoom = await new Client(addresses.opponent).joinById<TableState>(actor.roomId)
      for (const room of [actor, opponent]) room.reconnection.enabled = false
      while (opponent.state?.sides?.size !== 2) await nextChange(opponent)
      const side = opponent.state.sides.get(actor.sessionId)
      if (!side) throw new Error('Colyseus did not seat the actor')
      const instanceIds = [...side.table.keys()]
      return {
        act({ kind, ...fields }) {
          const { card, ...change } = { card: undefined, ...fields }
          actor.send(kind, card === undefined ? undefined : { instanceId: instanceIds[card], ...change })
          return nextChange(opponent)
        },
        sight: () => ({
          table: sightOf(side.table.values()),
          handSize: side.handSize,
          readableHandCards: side.hand?.length ?? 0,
        }),
        close: async () => void (await Promise.all([actor.leave(), opponent.leave()])),
      }
    },
  }
}
