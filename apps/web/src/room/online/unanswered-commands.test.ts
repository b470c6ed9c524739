import { createSoloRoom, localLink, RoomClient, soloMember } from '@playuniare/client'
import { cardsGame as game } from '@playuniare/core/cards'
import { memoryStorage, RoomHost, seededRandom } from '@playuniare/core/engine'
import { expect, it } from 'vitest'
import { ref } from 'vue'
import { keepUnanswered } from './unanswered-commands'

async function connectedClient() {
  const state = createSoloRoom(game, { code: 'ABC234', names: ['Mina'] })
  const parts = { game, storage: memoryStorage(state), random: seededRandom(1), now: Date.now }
  const host = new RoomHost({ ...parts, resolve: async () => undefined, onFault: expect.unreachable })
  const client = new RoomClient(game, localLink(host, soloMember(state.room, 0)))
  await client.until()
  return client
}

function left(commandId: string, changes = {}) {
  const command = { type: 'chat-sent', text: commandId }
  return { code: 'ABC234', playerId: 'solo-0', statusSeq: 0, at: Date.now(), commandId, command, ...changes }
}

it('resends fresh commands, reports stale ones, and leaves those of other rooms and players', async () => {
  const client = await connectedClient()
  const foreign = [left('other room', { code: 'XYZ789' }), left('other player', { playerId: 'someone' })]
  const stale = [left('an hour old', { at: Date.now() - 3_600_000 }), left('other game', { statusSeq: 9 })]
  const kept = ref([...foreign, ...stale, left('first'), left('second')])

  expect(keepUnanswered(client, kept, 'solo-0').dropped).toEqual(stale)
  await client.send({ type: 'chat-sent', text: 'third' })

  const history = await client.history({ beforeSeq: 99, limit: 99 })
  expect(history?.flatMap(({ events }) => events)).toMatchObject([
    { text: 'first' },
    { text: 'second' },
    { text: 'third' },
  ])
  expect(kept.value).toEqual(foreign)
})

it('keeps what is unanswered when the page is left', async () => {
  const client = await connectedClient()
  const kept = ref<ReturnType<typeof left>[]>([])
  const { stop } = keepUnanswered(client, kept, 'solo-0')
  void client.send({ type: 'chat-sent', text: 'bye' })
  stop()
  client.close()
  expect(kept.value).toMatchObject([{ command: { text: 'bye' } }])
})
