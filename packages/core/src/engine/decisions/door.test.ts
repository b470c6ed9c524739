import { describe, expect, it } from 'vitest'
import { cardsGame } from '../../cards/game'
import { islandGame } from '../../island/game'
import { distinctName } from '../../protocol/person'
import { tallyGame } from '../testing/tally-game'
import { playingRoom, testRoom } from '../testing/test-room'

const reasonOf = (joining) =>
  joining.then(
    () => 'admitted',
    ({ reason, code }) => reason ?? code,
  )

describe('the host’s tools', () => {
  it('sends a blocked player out of their seat and the room, until they are unblocked', async () => {
    const room = testRoom(tallyGame)
    const [ann, bob] = [await room.join('ann'), await room.join('bob')]
    expect(await bob.send({ type: 'player-blocked', playerId: 'ann' })).toMatchObject({ reason: 'host-only' })
    await ann.send({ type: 'player-blocked', playerId: 'bob' })
    expect([bob.isDropped, ann.room.seats[1]]).toEqual([true, null])
    for (const role of ['player', 'spectator']) expect(await reasonOf(room.join('bob', role))).toBe('blocked')
    await ann.send({ type: 'player-unblocked', playerId: 'bob' })
    expect((await room.join('bob')).seat).toBe(1)
  })

  it('blocks a spectator at any time, and a player only between games', async () => {
    const room = await playingRoom(tallyGame)
    const eve = await room.join('eve', 'spectator')
    expect(await room.ann.send({ type: 'player-blocked', playerId: 'bob' })).toMatchObject({ reason: 'game-running' })
    await room.ann.send({ type: 'player-blocked', playerId: 'eve' })
    await room.bob.snapshot()
    expect([eve.isDropped, room.bob.isDropped, room.bob.presence.spectators]).toEqual([true, false, []])
  })

  it('stay with a host who has conceded, and end a blocked spectator’s request for a seat', async () => {
    const room = testRoom(islandGame)
    const [ann, bob] = [await room.join('ann'), await room.join('bob')]
    await ann.send({ type: 'bot-seated', seat: 2, level: 'easy' })
    for (const player of [ann, bob]) await player.send({ type: 'player-readied', isReady: true })
    await ann.send({ type: 'game-conceded' })
    await (await room.join('eve', 'spectator')).send({ type: 'seat-claim-requested', seat: 2 })
    const [{ requestId }] = bob.room.requests
    expect(await ann.send({ type: 'player-blocked', playerId: 'eve' })).toMatchObject({ ok: true })
    const answer = await bob.send({ type: 'request-answered', requestId, isAccepted: true })
    expect(answer).toMatchObject({ reason: 'request-closed' })
  })

  it('locks newcomers out, but no seated player and nobody who was watching', async () => {
    const room = await playingRoom(tallyGame)
    const eve = await room.join('eve', 'spectator')
    await room.ann.send({ type: 'door-changed', isLocked: true })
    eve.connection.close()
    await room.ann.send({ type: 'door-changed', isListed: true })
    const knocks = [room.join('bob'), room.join('bob', 'spectator'), room.join('eve', 'spectator')]
    expect(await Promise.all(knocks.map(reasonOf))).toEqual(['admitted', 'admitted', 'admitted'])
    for (const role of ['player', 'spectator']) expect(await reasonOf(room.join('fay', role))).toBe('room-locked')
  })

  it('sends spectators out of a room that takes none, even one who was admitted and had not connected', async () => {
    const room = await playingRoom(tallyGame)
    const eve = await room.join('eve', 'spectator')
    const fay = { playerId: 'fay', name: 'fay', role: 'spectator' }
    expect(await room.host.admit(fay)).toBeUndefined()
    await room.ann.send({ type: 'door-changed', allowsSpectators: false })
    const heard = await new Promise((resolve) =>
      room.host.connect(fay, { snapshot: resolve, drop: () => resolve('dropped') }),
    )
    expect([eve.isDropped, heard]).toEqual([true, 'dropped'])
    expect(await reasonOf(room.join('eve', 'spectator'))).toBe('no-spectators')
  })

  it('stays with a host who does not sit, whoever comes and goes', async () => {
    const room = testRoom(tallyGame)
    const ann = await room.join('ann')
    await ann.send({ type: 'seat-left', staysHost: true })
    expect(await ann.send({ type: 'seat-left', staysHost: true })).toMatchObject({ code: 'outdated' })
    await (await room.join('bob')).send({ type: 'seat-left' })
    const cat = await room.join('cat')
    await ann.send({ type: 'door-changed', allowsSpectators: false })
    expect(await ann.send({ type: 'seat-freed', seat: cat.seat })).toMatchObject({ ok: true })
    expect(await ann.send({ type: 'chat-sent', text: 'hi' })).toMatchObject({ code: 'not-seated' })
    expect([ann.room.hostId, ann.isDropped, cat.isDropped]).toEqual(['ann', false, true])
  })

  it('passes to a player when a host who does not sit leaves', async () => {
    const room = testRoom(tallyGame)
    const ann = await room.join('ann')
    await ann.send({ type: 'seat-left', staysHost: true })
    const bob = await room.join('bob')
    await ann.send({ type: 'seat-left' })
    expect(await bob.send({ type: 'door-changed', isLocked: true })).toMatchObject({ ok: true })
    expect(await ann.send({ type: 'door-changed', isLocked: false })).toMatchObject({ code: 'not-seated' })
  })

  it('goes to the next who sits down once the host has left an empty room', async () => {
    const room = testRoom(tallyGame)
    const ann = await room.join('ann')
    await ann.send({ type: 'seat-left' })
    expect(await ann.send({ type: 'door-changed', isLocked: true })).toMatchObject({ code: 'not-seated' })
    expect((await room.join('bob')).room.hostId).toBe('bob')
  })
})

describe('an order from the club’s owner', () => {
  it('concedes an expelled player’s game, and gives their seat to nobody', async () => {
    const room = await playingRoom(tallyGame, { seatCount: 2 })
    expect(await room.host.obey({ type: 'player-expelled', playerId: 'ann' })).toBeUndefined()
    expect(room.bob.room).toMatchObject({ result: { winners: [1], reason: 'conceded' }, hostId: 'bob' })
    expect(await reasonOf(room.join('eve'))).toBe('room-full')
    expect(await room.host.obey({ type: 'player-expelled', playerId: 'ann' })).toMatchObject({ code: 'outdated' })

    await room.bob.send({ type: 'rematch-requested' })
    expect(room.bob.room).toMatchObject({ status: 'lobby', seats: [null, { playerId: 'bob' }] })
    expect(await room.stored()).toEqual(room.live())
  })

  it('takes an expelled player’s deck out of a lobby with them', async () => {
    const deck = { name: 'Mine', cards: [], actionPointCards: [] }
    const room = testRoom(cardsGame, { resolve: () => deck })
    await (await room.join('ann')).send({ type: 'deck-selected', deckId: 'mine' })
    await room.host.obey({ type: 'player-expelled', playerId: 'ann' })
    const bob = await room.join('bob')
    expect([bob.seat, bob.view.seats[0].deck, bob.room.hostId]).toEqual([0, null, 'bob'])
  })

  it('closes a room for good, ending its game with no winner', async () => {
    const room = await playingRoom(tallyGame)
    await room.host.obey({ type: 'room-closed' })
    expect([room.ann.room.result, room.ann.isDropped]).toEqual([{ winners: [], reason: 'closed' }, true])
    expect(await reasonOf(room.join('ann'))).toBe('room-closed')
  })
})

it('tells namesakes apart by their ids, however the name is spelt', () => {
  const [mina, other, joon] = [
    { playerId: 'abcdef', name: 'Mina' },
    { playerId: 'uvwxyz', name: 'ｍi\u200bna' },
    { playerId: 'joon', name: 'Joon' },
  ]
  expect(distinctName(mina, [mina, joon, null])).toBe('Mina')
  expect(distinctName(mina, [mina, other])).toBe('Mina #abc')
})
