import { memoryStorage, RoomHost, seededRandom } from '@playuniare/core/engine'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { add, tallyGame } from '../../core/src/engine/testing/tally-game'
import { localLink } from './local-link'
import { ReplayPlayer } from './replay-player'
import { RoomClient } from './room-client'
import { createSoloRoom, soloMember } from './solo'

afterEach(() => void vi.useRealTimers())

/** Two clients of one host. Ann's connection can be made to lose messages. */
async function twoClients() {
  const first = createSoloRoom(tallyGame, { code: 'TESTED', names: ['Ann', 'Bob'] })
  const storage = memoryStorage(first)
  const host = new RoomHost({
    game: tallyGame,
    storage,
    random: seededRandom(1),
    now: () => 0,
    resolve: async () => undefined,
    onFault() {},
  })
  const line = { isLosingUpdates: false, isLosingAcks: false }
  const link = localLink(host, soloMember(first.room, 0))
  const ann = new RoomClient(tallyGame, {
    ...link,
    open: (listener) => link.open({ ...listener, update: (update) => line.isLosingUpdates || listener.update(update) }),
    command: (name, payload, reply) => link.command(name, payload, (ack) => line.isLosingAcks || reply(ack)),
  })
  const bob = new RoomClient(tallyGame, localLink(host, soloMember(first.room, 1)))
  for (const client of [ann, bob]) await client.send({ type: 'player-readied', isReady: true })
  return { ann, bob, line, storage }
}

describe('a room client', () => {
  it('asks for a snapshot when an update is missing', async () => {
    const { ann, bob, line } = await twoClients()
    line.isLosingUpdates = true
    await bob.send(add(1))
    line.isLosingUpdates = false
    await bob.send(add(2))
    expect((await ann.until(({ seq }) => seq === bob.state.seq)).view.totals).toEqual([0, 3])
  })

  it('reconnects when an ack never comes, and resends in order with nothing applied twice', async () => {
    vi.useFakeTimers()
    const { ann, bob, line } = await twoClients()
    line.isLosingAcks = true
    const acks = Promise.all([ann.send(add(1)), ann.send(add(10))])
    await bob.until(({ view }) => view.totals[0] === 1)
    expect([ann.pending.length, ann.state.view.totals]).toEqual([2, [0, 0]])
    line.isLosingAcks = false
    await vi.runAllTimersAsync()
    expect((await acks).map(({ seq }) => seq)).toEqual([3, 4])
    expect([ann.pending, ann.state.view.totals]).toEqual([[], [11, 0]])
  })

  it('keeps a command through a failed write, ahead of later ones', async () => {
    vi.useFakeTimers()
    const { ann, storage } = await twoClients()
    vi.spyOn(storage, 'append').mockRejectedValueOnce(new Error('Full'))
    const acks = Promise.all([ann.send(add(1)), ann.send(add(10))])
    await vi.runAllTimersAsync()
    expect((await acks).map(({ events }) => events[0].amount)).toEqual([1, 10])
  })

  it('reports a refusal, an oversized command and what a close leaves unanswered', async () => {
    const { ann } = await twoClients()
    const codes = []
    ann.on('refusal', ({ refusal }) => codes.push(refusal.code))
    await ann.send(add(-1))
    await ann.send({ type: 'chat-sent', text: 'a'.repeat(20_000) })
    const unanswered = ann.send(add(1))
    ann.close()
    expect([codes, (await unanswered).code]).toEqual([['not-allowed', 'invalid-command'], 'unavailable'])
  })
})

it('seeks to any step of a replay, forwards and back', () => {
  const { room, game: view } = createSoloRoom(tallyGame, { code: 'TESTED', names: ['Ann'] })
  const entries = Array.from({ length: 650 }, (_, index) => ({
    seq: index + 1,
    at: 0,
    events: [{ ...add(1), seat: 0 }],
  }))
  const player = new ReplayPlayer(tallyGame, { start: { seq: 0, room, view }, entries })
  const steps = [401, 200, 199, 650, 0, 400, 9999]
  expect(steps.map((step) => player.frameAt(step).view.totals[0])).toEqual([401, 200, 199, 650, 0, 400, 650])
})
