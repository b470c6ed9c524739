import { describe, expect, it } from 'vitest'
import { testRoom } from '../engine/testing/test-room'
import { cardsGame } from './game'
import { differentCards } from './testing/dealt-table'

const idsIn = (visitor, zone) => visitor.view.seats[visitor.seat].zones[zone].flatMap((card) => card?.instanceId ?? [])

/** Ann has one card on the field, and Bob none. */
async function playingTable() {
  const room = testRoom(cardsGame, { resolve: ({ id }) => differentCards(id) })
  const [ann, bob] = [await room.join('ann'), await room.join('bob')]
  for (const player of [ann, bob]) await player.send({ type: 'deck-selected', deckId: player.playerId.toUpperCase() })
  for (const player of [ann, bob]) await player.send({ type: 'player-readied', isReady: true })
  for (const player of [ann, bob]) await player.send({ type: 'hand-kept' })
  const [instanceId] = idsIn(ann, 'hand')
  await ann.send({ type: 'card-moved', instanceId, zone: 'frontLine' })
  return { ann, bob, instanceId }
}

describe('an undo', () => {
  it('leaves the ids of the other player’s hand and look as they were', async () => {
    const { ann, bob, instanceId } = await playingTable()
    await bob.send({ type: 'look-started', kind: 'top', count: 3 })
    const before = [idsIn(bob, 'hand'), idsIn(bob, 'deck')]
    await ann.send({ type: 'card-tapped', instanceId, isTapped: true })
    await ann.send({ type: 'undo-requested' })
    expect(ann.view.seats[0].zones.frontLine).toMatchObject([{ isTapped: false }])
    expect([idsIn(bob, 'hand'), idsIn(bob, 'deck')]).toEqual(before)
  })

  it('gives a fresh id to a card that it takes back into hiding', async () => {
    const { ann, bob, instanceId } = await playingTable()
    await ann.send({ type: 'undo-requested' })
    await bob.send({ type: 'request-answered', requestId: bob.room.requests[0].requestId, isAccepted: true })
    expect(idsIn(ann, 'hand')).toHaveLength(7)
    expect(idsIn(ann, 'hand')).not.toContain(instanceId)
  })

  it('needs no consent from a player who only sorted their hand, and keeps their order', async () => {
    const { ann, bob, instanceId } = await playingTable()
    await ann.send({ type: 'card-tapped', instanceId, isTapped: true })
    const [first, ...rest] = idsIn(bob, 'hand')
    await bob.send({ type: 'card-moved', instanceId: first, zone: 'hand' })
    await ann.send({ type: 'undo-requested' })
    expect(ann.view.seats[0].zones.frontLine).toMatchObject([{ isTapped: false }])
    expect(idsIn(bob, 'hand')).toEqual([...rest, first])
  })

  it('of an answer brings back a request for a card of a shown hand, which can be accepted again', async () => {
    const { ann, bob } = await playingTable()
    await bob.send({ type: 'hand-shown', isShown: true })
    const [targetId] = idsIn(bob, 'hand')
    await ann.send({ type: 'effect-used', targetIds: [targetId], ask: { kind: 'sideline' } })
    await bob.send({ type: 'effect-answered', effectId: 1, isAccepted: true })
    await bob.send({ type: 'undo-requested' })
    expect(idsIn(bob, 'sideline')).toEqual([])
    await bob.send({ type: 'effect-answered', effectId: 1, isAccepted: true })
    expect(idsIn(bob, 'sideline')).toEqual([targetId])
  })

  it('takes an attack and an effect out of the counts, and leaves their ids used', async () => {
    const { ann, bob } = await playingTable()
    const [instanceId] = idsIn(ann, 'hand')
    await ann.send({ type: 'card-moved', instanceId, zone: 'frontLine' })
    const attackAndAsk = async () => {
      const { seq } = await ann.send({ type: 'attack-declared', instanceId })
      await ann.send({ type: 'effect-used', ask: { kind: 'randomDiscard' } })
      return { seq, attackId: bob.view.attack.attackId, effectId: bob.view.effects[0].effectId }
    }
    const { seq, attackId, effectId } = await attackAndAsk()
    await ann.send({ type: 'undo-requested', fromSeq: seq })
    await attackAndAsk()

    expect(bob.view).toMatchObject({ attackCount: 1, effectCount: 1 })
    const outdated = { code: 'outdated' }
    expect(await bob.send({ type: 'attack-answered', attackId, blockerId: null })).toMatchObject(outdated)
    expect(await bob.send({ type: 'effect-answered', effectId, isAccepted: true })).toMatchObject(outdated)
  })

  it('of a random discard needs consent, even from a shown hand', async () => {
    const { ann, bob } = await playingTable()
    await bob.send({ type: 'hand-shown', isShown: true })
    await ann.send({ type: 'effect-used', ask: { kind: 'randomDiscard' } })
    await bob.send({ type: 'effect-answered', effectId: 1, isAccepted: true })
    await bob.send({ type: 'undo-requested' })
    expect(idsIn(bob, 'sideline')).toHaveLength(1)
    expect(ann.room.requests).toMatchObject([{ kind: 'undo' }])
  })
})
