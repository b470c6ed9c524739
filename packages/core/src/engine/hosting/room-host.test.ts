import { describe, expect, it, vi } from 'vitest'
import { MAX_CHAT_LINES, MAX_GAME_COMMANDS, MAX_SPECTATORS } from '../../protocol/limits'
import { buildReplay, readReplay } from '../replay'
import { add, tallyGame } from '../testing/tally-game'
import { playingRoom, testRoom } from '../testing/test-room'
import { ROOM_FORMAT } from '../formats'

const CRASH = add(13)

/** Tally with a bug: one command throws after it has changed the state. */
const buggyGame = {
  ...tallyGame,
  decide(state, command, turn) {
    const refusal = tallyGame.decide(state, command, turn)
    if (command.amount === CRASH.amount) throw new Error('A bug, after a change')
    return refusal
  },
}

describe('a room host', () => {
  it('shares one commit among commands that arrive together, and says nothing until it is durable', async () => {
    const { storage, ann, bob } = await playingRoom(tallyGame)
    const { append } = storage
    let finishWrite
    storage.append = vi.fn((batch) => new Promise((resolve) => (finishWrite = () => resolve(append(batch)))))
    const heardBefore = ann.heard.length + bob.heard.length
    const acks = Promise.all([ann.send(add(1)), bob.send(add(2)), ann.send(add(-1)), ann.send(add(4))])
    await vi.waitFor(() => expect(storage.append).toHaveBeenCalled())
    expect(ann.heard.length + bob.heard.length).toBe(heardBefore)
    finishWrite()
    expect((await acks).map((ack) => ack.seq ?? ack.code)).toEqual([5, 6, 'not-allowed', 7])
    expect([storage.append.mock.calls.length, bob.view.totals]).toEqual([1, [5, 2]])
  })

  it('applies a repeat once, within a commit and across a restart, but does not remember refusals', async () => {
    const { storage, ann } = await playingRoom(tallyGame)
    await ann.send(add(-1), 'once')
    const [first, second] = await Promise.all([ann.send(add(1), 'once'), ann.send(add(1), 'once')])
    expect(second).toEqual({ ok: true, seq: first.seq, events: [] })
    const again = await testRoom(tallyGame, { storage }).join('ann')
    expect(await again.send(add(1), 'once')).toEqual(second)
    expect(again.view.totals).toEqual([1, 0])
  })

  it('asks the log about repeats only for an id that does not rise, and knows them in any order', async () => {
    const { storage, ann, bob } = await playingRoom(tallyGame)
    const findSeq = vi.spyOn(storage, 'findSeq')
    const rising = ['ann-8', 'ann-9', 'ann-10']
    const seqs = []
    for (const commandId of rising) seqs.push((await ann.send(add(1), commandId)).seq)
    await bob.send(add(1), 'bob-8')
    expect(findSeq).not.toHaveBeenCalled()

    const again = await testRoom(tallyGame, { storage }).join('ann')
    for (const commandId of ['low', ...rising, 'low']) seqs.push((await again.send(add(1), commandId)).seq)
    expect(seqs).toEqual([5, 6, 7, 9, 5, 6, 7, 9])
    expect(again.view.totals).toEqual([4, 1])
  })

  it.each([
    ['a throw', ({ ann }) => ann.send(CRASH)],
    [
      'a failed write',
      ({ ann, storage }) => (vi.spyOn(storage, 'append').mockRejectedValueOnce(new Error('Full')), ann.send(add(9))),
    ],
  ])('answers open commands with unavailable after %s, and goes on from the log', async (_, breakIt) => {
    const room = await playingRoom(buggyGame)
    const acks = await Promise.all([room.bob.send(add(2), 'open'), breakIt(room)])
    expect(acks.map(({ code }) => code)).toEqual(['unavailable', 'unavailable'])
    await room.bob.send(add(2), 'open')
    expect([room.ann.view.totals, room.faults.length]).toEqual([[0, 2], 1])
  })

  it('drops its connections when the log cannot be read, so that they try again', async () => {
    const { storage, ann, bob } = await playingRoom(buggyGame)
    storage.readSnapshot = () => Promise.reject(new Error('Gone'))
    await ann.send(CRASH)
    await vi.waitFor(() => expect([ann.isDropped, bob.isDropped]).toEqual([true, true]))
  })

  it('names what is wrong with a command', async () => {
    const room = await playingRoom(tallyGame)
    const { ann } = room
    expect(await ann.send({ type: 'chat-sent', text: 'a'.repeat(501) })).toMatchObject({
      code: 'invalid-command',
      message: 'text: At most 500 characters',
    })
    expect(await ann.send({ type: 'chat-sent', text: '😀'.repeat(500) })).toMatchObject({ ok: true })
    expect(await ann.send({ type: '__proto__' })).toMatchObject({ message: 'There is no command of that name' })
    expect(await (await room.join('eve', 'spectator')).send(add(1))).toMatchObject({ code: 'not-seated' })
  })

  it('takes 50 spectators, and lets a game past its command limit only be conceded', async () => {
    const stored = await (await playingRoom(tallyGame)).stored()
    const room = testRoom(tallyGame, {
      first: { ...stored, usage: { ...stored.usage, commandCount: MAX_GAME_COMMANDS - 1 } },
    })
    for (let count = 0; count < MAX_SPECTATORS; count++) await room.join(`fan-${count}`, 'spectator')
    await expect(room.join('late', 'spectator')).rejects.toMatchObject({ code: 'room-full' })
    const ann = await room.join('ann')
    expect([(await ann.send(add(1))).ok, (await ann.send(add(1))).code]).toEqual([true, 'limit-reached'])
    expect(await ann.send({ type: 'game-conceded' })).toMatchObject({ ok: true })
  })

  it('caps each seat’s chat until the next game, and lets the game go on', async () => {
    const { ann, bob } = await playingRoom(tallyGame)
    const chat = { type: 'chat-sent', text: 'again' }
    const acks = await Promise.all(Array.from({ length: MAX_CHAT_LINES + 1 }, () => ann.send(chat)))
    expect(acks.slice(-2)).toMatchObject([{ ok: true }, { code: 'limit-reached', reason: 'chat-limit' }])
    expect([(await bob.send(chat)).ok, (await ann.send(add(1000))).ok, (await ann.send(chat)).ok]).toEqual([
      true,
      true,
      true,
    ])
  })

  it('reads history one request at a time beside the game, and none for a client that is gone', async () => {
    const { storage, ann, bob } = await playingRoom(tallyGame)
    const { readEntries } = storage
    let finishRead
    storage.readEntries = vi.fn(
      (...span) => new Promise((resolve) => (finishRead = () => resolve(readEntries(...span)))),
    )
    const answers = Promise.all(Array.from({ length: 90 }, () => bob.history()))
    expect(await ann.send(add(1))).toMatchObject({ ok: true })
    bob.connection.close()
    finishRead()
    expect((await answers).filter(({ ok }) => ok)).toHaveLength(1)
    expect(storage.readEntries).toHaveBeenCalledOnce()
  })

  it('opens a log and a replay of an older format through the game’s upgrades, and refuses a newer one', async () => {
    const { storage, ann } = await playingRoom(tallyGame)
    await ann.send(add(3))
    const inCents = {
      state: (state) => ({ ...state, goal: state.goal * 100 }),
      event: (event) => ({ ...event, amount: event.amount * 100 }),
      options: ({ goal }) => ({ goal: goal * 100 }),
    }
    const nextRelease = { ...tallyGame, format: { version: 2, upgrades: [inCents] } }
    const file = JSON.stringify(await buildReplay(tallyGame, storage, { startSeq: 4, endSeq: 5, viewer: 0 }))
    expect((await readReplay(file, async () => nextRelease)).replay.entries[0].events[0].amount).toBe(300)
    const upgraded = await testRoom(nextRelease, { storage }).join('ann')
    await upgraded.send(add(50), 'after-upgrade')
    expect((await testRoom(nextRelease, { storage }).stored()).game).toMatchObject({ goal: 100_000, totals: [350, 0] })
    expect(upgraded.room.options).toEqual({ goal: 100_000 })
    await expect(testRoom(tallyGame, { storage }).stored()).rejects.toThrow('newer than this release')
  })

  it('refuses a room and a replay of a newer room format', async () => {
    const { storage, stored } = await playingRoom(tallyGame)
    const roomFormat = ROOM_FORMAT + 1
    await expect(testRoom(tallyGame, { first: { ...(await stored()), roomFormat } }).stored()).rejects.toThrow(
      'newer than this release',
    )
    const replay = await buildReplay(tallyGame, storage, { startSeq: 4, endSeq: 4, viewer: 0 })
    expect(await readReplay(JSON.stringify({ ...replay, roomFormat }), async () => tallyGame)).toMatchObject({
      code: 'replay-too-new',
    })
  })
})
