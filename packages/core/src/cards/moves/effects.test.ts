import { describe, expect, it } from 'vitest'
import { clone } from '../../engine/clone'
import { MAX_EFFECTS } from '../effect'
import { cardsGame } from '../game'
import { playingTable } from '../testing/dealt-table'

/** Ann and Bob with a standing card each on the front line. */
function facingCards() {
  const table = playingTable()
  const [source, target] = [0, 1].map((seat) => table.put(seat, 'frontLine', { isTapped: false }))
  const use = (fields) => table.play(0, { type: 'effect-used', instanceId: source, ...fields })
  const ask = (ask, targetIds = [target]) => use({ targetIds, ask })
  const answer = (isAccepted = true) =>
    table.attempt(1, { type: 'effect-answered', effectId: table.state.lastId, isAccepted })
  const endTurn = () => table.play(table.state.turn.seat, { type: 'turn-ended', turnNumber: table.state.turn.number })
  return { table, source, target, use, ask, answer, endTurn }
}

describe('an effect', () => {
  it('shows its card to everyone, and marks it as used until the turn ends', () => {
    const { table, source, target, use, endTurn } = facingCards()
    use({ targetIds: [target] })
    expect(table.view('spectator').effects).toMatchObject([
      { source: { cardNumber: table.card(0, source).cardNumber }, targets: [{ seat: 1, instanceId: target }] },
    ])
    expect(table.card(0, source).marks.isUsed).toBe(true)
    endTurn()
    expect([table.card(0, source).marks.isUsed, table.state.effects]).toEqual([false, []])
  })

  it('of a card in hand reveals that card', () => {
    const { table, use } = facingCards()
    const [instanceId] = table.ids(0, 'hand')
    use({ instanceId })
    expect(table.ids(0, 'reveal')).toEqual([instanceId])
    expect(table.undoPolicies()).toContain('consent')
  })

  it('is refused for a face-down card, whose face it would show', () => {
    const { table } = facingCards()
    const instanceId = table.put(0, 'energyLine', { isFaceUp: false })
    expect(table.attempt(0, { type: 'effect-used', instanceId })).toMatchObject({ reason: 'face-down' })
  })

  it('answers alike for a hidden target and for none at all', () => {
    const { table } = facingCards()
    const aimAt = (targetId) => table.attempt(0, { type: 'effect-used', targetIds: [targetId] })
    const hidden = [0, 1].flatMap((seat) => ['hand', 'deck', 'life'].map((zone) => table.ids(seat, zone)[0]))
    expect(aimAt('nothing')).toMatchObject({ reason: 'target-gone' })
    for (const targetId of hidden) expect(aimAt(targetId)).toEqual(aimAt('nothing'))
  })

  it('that asks nothing gives way to its player’s next, and a request does not', () => {
    const { table, use, ask } = facingCards()
    use({})
    ask({ kind: 'rest' })
    use({})
    expect(table.state.effects.map(({ effectId }) => effectId)).toEqual([2, 3])
  })
})

describe('a request', () => {
  it.for([
    ['sideline', 'sideline', 0],
    ['remove', 'removal', 0],
    ['hand', 'hand', -1],
    ['deckTop', 'deck', 0],
    ['deckBottom', 'deck', -1],
  ])('to %s moves the card only once its owner accepts', ([kind, zone, index]) => {
    const { table, target, ask, answer } = facingCards()
    const { cardNumber } = table.card(1, target)
    ask({ kind })
    expect([table.ids(1, 'frontLine'), cardsGame.status(table.state).awaited]).toEqual([[target], [1]])
    expect(table.attempt(0, { type: 'effect-answered', effectId: 1, isAccepted: true })).toMatchObject({
      reason: 'not-asked',
    })
    answer()
    expect([table.cardNumbers(1, zone).at(index), table.state.effects]).toEqual([cardNumber, []])
    expect(table.seenBy(0).map(({ type }) => type)).toEqual(['effect-closed', 'card-moved'])
  })

  it.for([
    [{ kind: 'rest' }, { isTapped: true }],
    [{ kind: 'lock' }, { isTapped: true, marks: { staysResting: true } }],
    [
      { kind: 'bp', amount: -3000 },
      { isTapped: false, marks: { bpThisTurn: -2000 } },
    ],
  ])('%o changes the card where it lies', ([asked, after]) => {
    const { table, target, ask, answer } = facingCards()
    table.play(1, { type: 'card-annotated', instanceId: target, marks: { bpThisTurn: 1000 } })
    ask(asked)
    answer()
    expect(table.card(1, target)).toMatchObject(after)
  })

  it('for a random discard tells nobody where in the hand the card was', () => {
    const { table, ask, answer } = facingCards()
    ask({ kind: 'randomDiscard' }, [])
    answer()
    expect([table.zone(1, 'hand').length, table.zone(1, 'sideline').length]).toEqual([5, 1])
    expect(table.seenBy(0)[1].from).toEqual({ zone: 'hand' })
  })

  it('may name a card in a shown hand, and ends when the hand is hidden', () => {
    const { table, ask, answer } = facingCards()
    table.play(1, { type: 'hand-shown', isShown: true })
    const [first, second] = table.ids(1, 'hand')
    ask({ kind: 'sideline' }, [first])
    answer()
    expect(table.ids(1, 'sideline')).toEqual([first])
    ask({ kind: 'sideline' }, [second])
    table.play(1, { type: 'hand-shown', isShown: false })
    expect(answer()).toMatchObject({ reason: 'effect-over' })
  })

  it('leaves the asker’s own targets alone, and those that have already left', () => {
    const { table, source, target, ask, answer } = facingCards()
    const other = table.put(1)
    ask({ kind: 'remove' }, [source, target, other])
    table.play(1, { type: 'card-moved', instanceId: other, zone: 'sideline' })
    answer()
    expect([table.ids(0, 'frontLine'), table.ids(1, 'sideline'), table.ids(1, 'removal')]).toEqual([
      [source],
      [other],
      [target],
    ])
  })

  it('changes no card when it is declined or withdrawn, and is not answered twice', () => {
    const { table, target, ask, answer } = facingCards()
    ask({ kind: 'sideline' })
    answer(false)
    expect(answer()).toMatchObject({ reason: 'effect-over' })
    ask({ kind: 'sideline' })
    expect(table.attempt(1, { type: 'effect-cleared', effectId: 2 })).toMatchObject({ reason: 'answer-needed' })
    table.play(0, { type: 'effect-cleared', effectId: 2 })
    expect([table.ids(1, 'frontLine'), table.state.effects]).toEqual([[target], []])
  })

  it('that cannot be done is refused with its reason, and changes nothing', () => {
    const { table, source, target, ask, answer } = facingCards()
    const reasonFor = (ask, targetIds) => table.attempt(0, { type: 'effect-used', targetIds, ask })?.reason
    ask({ kind: 'randomDiscard' }, [])
    table.play(1, {
      type: 'cards-moved',
      cards: table.ids(1, 'hand').map((instanceId) => ({ instanceId })),
      zone: 'deck',
    })
    table.play(1, { type: 'card-moved', instanceId: target, zone: 'sideline' })
    const before = clone(table.state)
    expect(answer()).toMatchObject({ reason: 'empty-hand' })
    expect(reasonFor({ kind: 'rest' }, [target])).toBe('not-on-field')
    expect(reasonFor({ kind: 'sideline' }, [target])).toBe('already-there')
    expect(reasonFor({ kind: 'sideline' }, [source])).toBe('no-target')
    expect(table.state).toEqual(before)
  })

  it('outlasts the turn, and only so many may wait', () => {
    const { table, target, ask, endTurn } = facingCards()
    for (let count = 0; count < MAX_EFFECTS; count++) ask({ kind: 'rest' })
    endTurn()
    expect(table.state.effects).toHaveLength(MAX_EFFECTS)
    expect(table.attempt(0, { type: 'effect-used', targetIds: [target] })).toMatchObject({ reason: 'too-many-asks' })
  })
})
