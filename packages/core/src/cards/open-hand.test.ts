import { describe, expect, it } from 'vitest'
import { testRoom } from '../engine/testing/test-room'
import { cardsGame } from './game'
import { differentCards } from './testing/dealt-table'

const open = { type: 'hand-opened', isOpen: true }
const handOf = (visitor, seat = 0) => visitor.view.seats[seat].zones.hand
const hasHeardOfCards = (visitor, title = 'ANN') => visitor.heard.join().includes(`/${title}-`)

async function watchedTable() {
  const room = testRoom(cardsGame, { resolve: ({ id }) => differentCards(id) })
  const [ann, bob, eve] = [await room.join('ann'), await room.join('bob'), await room.join('eve', 'spectator')]
  await ann.send({ type: 'deck-selected', deckId: 'ANN' })
  await bob.send({ type: 'deck-selected', deckId: 'BOB' })
  for (const player of [ann, bob]) await player.send({ type: 'player-readied', isReady: true })
  return { ...room, ann, bob, eve }
}

describe('an opened hand', () => {
  it('is read live by those who were watching, whom its owner sees by name', async () => {
    const { ann, eve } = await watchedTable()
    expect(ann.presence.spectators).toEqual([{ playerId: 'eve', name: 'eve' }])
    await ann.send(open)
    await ann.send({ type: 'card-drawn' })
    expect(ann.view.seats[0].handGuests).toEqual([{ playerId: 'eve', name: 'eve' }])
    expect(handOf(eve)).toEqual(handOf(ann))
    expect(hasHeardOfCards(eve, 'BOB')).toBe(false)
  })

  it('is never read by a later spectator, nor by the seated opponent who also watches', async () => {
    const { ann, bob, join } = await watchedTable()
    const bobWatching = await join('bob', 'spectator')
    await ann.send({ ...open, spectatorIds: ['eve', 'bob', 'late'] })
    const late = await join('late', 'spectator')
    await ann.send({ type: 'card-drawn' })
    for (const visitor of [bob, bobWatching, late]) {
      await Promise.all([visitor.snapshot(), visitor.history()])
      expect(hasHeardOfCards(visitor)).toBe(false)
    }
    expect(ann.presence.spectators.map(({ name }) => name)).toEqual(['eve', 'late'])
  })

  it('leaves out someone who walked in after its owner had looked at the names', async () => {
    const { ann, eve, join } = await watchedTable()
    const sneak = await join('sneak', 'spectator')
    await ann.send({ ...open, spectatorIds: ['eve'] })
    expect([hasHeardOfCards(eve), hasHeardOfCards(sneak)]).toEqual([true, false])
  })

  it('stays open to a guest who reloads, but enters no history, not even theirs', async () => {
    const { ann, eve, join } = await watchedTable()
    await ann.send(open)
    await ann.send({ type: 'card-drawn' })
    eve.connection.close()
    const back = await join('eve', 'spectator')
    expect(handOf(back)).toEqual(handOf(ann))
    expect(JSON.stringify(await back.history())).not.toContain('/ANN-')
  })

  it('shows a guest no card outside the hand', async () => {
    const { ann, eve } = await watchedTable()
    await ann.send(open)
    await ann.send({ type: 'look-started', kind: 'top', count: 3 })
    const { instanceId } = handOf(ann)[0]
    await ann.send({ type: 'card-moved', instanceId, zone: 'frontLine', isFaceUp: false })
    const { deck, frontLine } = eve.view.seats[0].zones
    expect([deck.filter(Boolean), frontLine[0].cardNumber, eve.view.seats[0].deck]).toEqual([[], undefined, null])
  })

  it('cannot be followed once it is closed, and no undo opens it again', async () => {
    const { ann, eve } = await watchedTable()
    await ann.send(open)
    const seenIds = handOf(eve).map(({ instanceId }) => instanceId)
    await ann.send({ type: 'card-moved', from: { zone: 'deck', index: 0 }, zone: 'life' })
    await ann.send({ ...open, isOpen: false })
    expect(handOf(ann).filter(({ instanceId }) => seenIds.includes(instanceId))).toEqual([])
    expect(await ann.send({ type: 'undo-requested' })).toMatchObject({ ok: true })
    expect(handOf(eve)).toEqual(Array(7).fill(null))
  })
})
