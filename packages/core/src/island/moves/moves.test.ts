import { describe, expect, it } from 'vitest'
import { seededRandom } from '../../engine/random'
import { playingRoom, testRoom } from '../../engine/testing/test-room'
import { botMove, forcedMove } from '../bots'
import { islandGame } from '../game'
import { byResource, PRICES } from '../resources'
import { soleLeader } from '../rules/awards'
import { sitesFor } from '../rules/checks'
import { CORNERS, RING, RING_SIDES, stagedIsland } from '../testing/staged-island'

const endTurn = (island) =>
  island.play(island.state.turn.seat, { type: 'turn-ended', turnNumber: island.state.turn.number })

describe('set-up', () => {
  it('goes there and back, pays the second settlement, and takes a double click as one road', () => {
    const island = stagedIsland({ isInSetup: true })
    const seats = []
    while (island.state.turn.number === 0) {
      const { seat } = island.state.turn
      seats.push(seat)
      island.play(seat, botMove(island.state, seat, 'normal', seededRandom(1)))
      const { tiles } = CORNERS[island.state.turn.lastSettlement]
      const fertile = tiles.filter(({ index }) => island.state.board.tiles[index].number).length
      expect(island.state.players[seat].handSize).toBe(seats.length > 3 ? fertile : 0)
      const [side, other] = sitesFor(island.state, seat, 'road')
      island.play(seat, { type: 'road-built', side })
      expect(island.attempt(seat, { type: 'road-built', side: other })).toBeDefined()
    }
    expect([...seats, island.state.turn.seat]).toEqual([0, 1, 2, 2, 1, 0, 0])
  })

  it('loses no placement when a person takes a bot’s seat between its settlement and its road', async () => {
    const room = testRoom(islandGame)
    const ann = await room.join('ann')
    await ann.send({ type: 'bot-seated', seat: 2, level: 'hard' })
    await ann.send({ type: 'player-readied', isReady: true })
    const isMidPlacement = () => ann.view.turn.seat === 2 && ann.view.turn.phase === 'first-road'
    while (!isMidPlacement())
      await (ann.view.turn.seat === 0 ? ann.send(forcedMove(ann.view, 0, seededRandom(1))) : room.wait(100))
    const bob = await room.join('bob', 'spectator')
    const { seq } = await bob.send({ type: 'seat-claim-requested', seat: 2 })
    await ann.send({ type: 'request-answered', requestId: seq, isAccepted: true })
    await room.wait(60_000)
    expect(isMidPlacement()).toBe(true)
    expect(await bob.send(forcedMove(bob.view, 2, seededRandom(1)))).toMatchObject({ ok: true })
  })
})

describe('a seven', () => {
  it('makes all with more than 7 discard half, in any order, to the bank', () => {
    const island = stagedIsland()
    for (const [seat, cards] of [{ ore: 7 }, { wool: 9 }, { grain: 8 }].entries()) island.give(seat, cards)
    island.roll(3, 4)
    expect(islandGame.status(island.state).awaited).toEqual([1, 2])
    expect(island.attempt(1, { type: 'cards-discarded', cards: { wool: 5 } })).toBe('wrong-count')
    island.play(2, { type: 'cards-discarded', cards: { grain: 4 } })
    expect(island.attempt(0, { type: 'robber-moved', tile: 9 })).toBe('discard-first')
    island.play(1, { type: 'cards-discarded', cards: { wool: 4 } })
    expect(island.state.bank).toMatchObject({ wool: 14, grain: 15 })
    expect(island.attempt(0, { type: 'robber-moved', tile: island.state.robber })).toBe('bad-robber-tile')
  })

  it('tells only the thief and the victim which card was stolen', () => {
    const [first, second] = [0, 1].map((pick) => {
      const island = stagedIsland()
      island.sow({})
      island.settle(1, RING[0])
      island.give(1, { lumber: 1, ore: 1 })
      island.roll(3, 4)
      expect(island.attempt(0, { type: 'robber-moved', tile: 9 })).toBe('bad-victim')
      island.loaded.push(pick)
      island.play(0, { type: 'robber-moved', tile: 9, victim: 1 })
      return island
    })
    expect([first.hand(0), second.hand(0)]).toEqual([{ lumber: 1 }, { ore: 1 }])
    for (const viewer of [2, 'spectator']) expect(first.seenBy(viewer)).toEqual(second.seenBy(viewer))
  })

  it('spares a player with 2 points when the robber is friendly', () => {
    const island = stagedIsland({ options: { isRobberFriendly: true } })
    island.sow({})
    island.settle(1, RING[0], true)
    island.roll(3, 4)
    expect(island.attempt(0, { type: 'robber-moved', tile: 9 })).toBe('bad-robber-tile')
  })
})

describe('development cards', () => {
  it('let an old knight be played beside a new one, but only one, and not the new one alone', () => {
    const island = stagedIsland()
    island.sow({})
    island.state.players[0].cards.push('knight')
    island.state.deck.push('plenty', 'knight')
    for (let count = 0; count < 2; count++) {
      island.give(0, PRICES.card)
      island.play(0, { type: 'card-bought' })
    }
    expect(island.attempt(0, { type: 'plenty-played', cards: { ore: 2 } })).toBe('no-such-card')
    island.play(0, { type: 'knight-played' })
    island.play(0, { type: 'robber-moved', tile: 9 })
    expect(island.attempt(0, { type: 'knight-played' })).toBe('no-such-card')
  })

  it('go back to the roll after a knight played before it, which may win the largest army', () => {
    const island = stagedIsland()
    island.sow({})
    endTurn(island)
    Object.assign(island.state.players[1], { cards: ['knight', 'monopoly'], knights: 2 })
    island.play(1, { type: 'knight-played' })
    island.play(1, { type: 'robber-moved', tile: 9 })
    expect([island.state.turn.phase, island.state.largestArmy]).toEqual(['roll', 1])
    expect(island.attempt(1, { type: 'monopoly-played', resource: 'ore' })).toBe('card-already-played')
  })

  it('never freeze the game when there is no edge, no piece or no card to take', () => {
    const island = stagedIsland()
    island.state.players[0].cards.push('roadBuilding', 'plenty')
    expect(island.attempt(0, { type: 'road-building-played' })).toBe('no-site')
    island.give(
      1,
      byResource(() => 19),
    )
    expect(island.attempt(0, { type: 'plenty-played', cards: {} })).toBe('bank-too-low')
    island.pave(0, [RING_SIDES[0]])
    island.state.players[0].built.road = 14
    island.play(0, { type: 'road-building-played' })
    island.play(0, { type: 'road-built', side: RING_SIDES[1].index })
    expect(island.state.turn.phase).toBe('main')
  })

  it('count a hidden victory point, but only on its holder’s own turn', () => {
    const island = stagedIsland({ options: { pointsToWin: 5 } })
    island.state.players[1].cards.push(...Array(5).fill('victoryPoint'))
    island.roll(1, 1)
    expect([island.state.winner, island.seenBy(0)[1].players[1].cards[0]]).toEqual([null, null])
    endTurn(island)
    expect([island.state.winner, island.seenBy(0)[1].players[1].cards[0]]).toEqual([1, 'victoryPoint'])
  })
})

describe('trade', () => {
  function offering() {
    const island = stagedIsland()
    for (const [seat, cards] of [{ wool: 4 }, { ore: 1 }, { ore: 1 }].entries()) island.give(seat, cards)
    island.play(0, { type: 'trade-offered', give: { wool: 1 }, get: { ore: 1 } })
    for (const seat of [1, 2]) island.play(seat, { type: 'offer-answered', offerId: 1, isAccepted: true })
    return island
  }

  it('makes one trade of two acceptances', () => {
    const island = offering()
    island.play(0, { type: 'offer-confirmed', offerId: 1, partner: 2 })
    expect(island.attempt(0, { type: 'offer-confirmed', offerId: 1, partner: 1 })).toBe('offer-closed')
    expect([0, 1, 2].map(island.hand)).toEqual([{ wool: 3, ore: 1 }, { ore: 1 }, { wool: 1 }])
  })

  it('does not go through without the cards, and takes no gift or empty offer', () => {
    const island = offering()
    expect(island.attempt(0, { type: 'bank-traded', give: { wool: 3 }, get: { grain: 1 } })).toBe('wrong-rate')
    island.play(0, { type: 'bank-traded', give: { wool: 4 }, get: { grain: 1 } })
    expect(island.attempt(0, { type: 'offer-confirmed', offerId: 1, partner: 1 })).toBe('too-few-cards')
    for (const give of [{}, { grain: 1 }])
      expect(island.attempt(0, { type: 'trade-offered', give, get: {} })).toBe('no-gifts')
  })

  it('puts a counter-offer to the seat whose turn it is, and to nobody else', () => {
    const island = offering()
    island.play(1, { type: 'trade-offered', give: { ore: 1 }, get: { wool: 2 } })
    expect(island.refusalOf(2, { type: 'offer-answered', offerId: 2, isAccepted: true })).toMatchObject({
      code: 'not-allowed',
    })
    expect(island.refusalOf(0, { type: 'offer-confirmed', offerId: 1, partner: 1 })).toMatchObject({ code: 'outdated' })
    island.play(0, { type: 'offer-answered', offerId: 2, isAccepted: true })
    expect([island.hand(1), island.state.offers]).toEqual([{ wool: 2 }, []])
  })

  it('lets an answer be changed until the trade is made', () => {
    const island = offering()
    const confirm = { type: 'offer-confirmed', offerId: 1, partner: 1 }
    island.play(1, { type: 'offer-answered', offerId: 1, isAccepted: false })
    expect(island.refusalOf(0, confirm)).toMatchObject({ code: 'outdated' })
    island.play(1, { type: 'offer-answered', offerId: 1, isAccepted: true })
    island.play(0, confirm)
    expect(island.hand(1)).toEqual({ wool: 1 })
  })

  it('takes no yes to “any card”, which would tell what its maker holds, but an offer that names it', () => {
    const island = offering()
    island.play(1, { type: 'trade-offered', give: {}, get: { wool: 1 }, anyCard: 'give' })
    expect(island.attempt(0, { type: 'offer-answered', offerId: 2, isAccepted: true })).toBe('name-the-card')
    island.play(0, { type: 'trade-offered', give: { wool: 1 }, get: { ore: 1 }, to: 1 })
    expect(island.state.offers).toMatchObject([{ offerId: 3, asked: [1] }])
    expect(island.attempt(2, { type: 'trade-offered', give: { ore: 1 }, get: { wool: 1 }, anyCard: 'give' })).toBe(
      'too-few-cards',
    )
  })

  it('asks nobody who has muted its maker', () => {
    const island = offering()
    const offer = { type: 'trade-offered', give: { wool: 1 }, get: { ore: 1 } }
    island.play(1, { type: 'offers-muted', from: 0, isMuted: true })
    expect(island.state.offers).toMatchObject([{ accepted: [2], declined: [1] }])
    island.play(0, offer)
    expect(island.state.offers).toMatchObject([{ asked: [2] }])
    expect(island.attempt(0, { ...offer, to: 1 })).toBe('no-partner')
    island.play(1, { type: 'offers-muted', from: 0, isMuted: false })
    island.play(0, offer)
    expect(island.state.offers).toMatchObject([{ asked: [1, 2] }])
  })
})

describe('the building phase', () => {
  function betweenTurns(seatCount) {
    const island = stagedIsland({ seatCount, options: { pointsToWin: 5 } })
    for (const seat of [0, 1, 3]) island.give(seat, { wool: 5, grain: 1, ore: 1 })
    island.give(2, { wool: 3 })
    endTurn(island)
    return island
  }

  it('goes round the others who might afford something, from five seats up', () => {
    const island = betweenTurns(5)
    const steps = []
    for (; steps.length < 3; endTurn(island)) {
      const { number, seat, phase } = island.state.turn
      steps.push([number, seat, phase])
      if (phase === 'roll') break
    }
    expect(steps).toEqual([
      [1, 1, 'building'],
      [1, 3, 'building'],
      [2, 1, 'roll'],
    ])
    expect(betweenTurns(4).state.turn).toMatchObject({ number: 2, phase: 'roll' })
  })

  it('that is brought back from the builder’s own turn has that turn’s time, not its own spent time', () => {
    const island = stagedIsland({ seatCount: 5, options: { turnSeconds: 90 } })
    island.give(1, PRICES.card)
    endTurn(island)
    const earlier = islandGame.view(island.state, 'all')
    endTurn(island)
    islandGame.prepareRewind(earlier, island.state)
    expect(earlier.turn).toMatchObject({ seat: 1, phase: 'building', deadline: 90_000 })
  })

  it('allows buying, but no trade, no card and no win', () => {
    const island = betweenTurns(5)
    island.state.players[1].cards.push('knight', ...Array(4).fill('victoryPoint'))
    island.state.deck.push('victoryPoint')
    const terms = { give: { wool: 4 }, get: { ore: 1 } }
    for (const command of [
      { type: 'knight-played' },
      { type: 'bank-traded', ...terms },
      { type: 'trade-offered', ...terms },
    ])
      expect(island.attempt(1, command)).toBe('building-only')
    island.play(1, { type: 'card-bought' })
    endTurn(island)
    expect(island.state.winner).toBeNull()
    endTurn(island)
    expect(island.state.winner).toBe(1)
  })
})

describe('a room', () => {
  async function againstBots(level = 'normal', options = {}) {
    const room = testRoom(islandGame, { options })
    const ann = await room.join('ann')
    await ann.send({ type: 'seat-switched', seat: 5 })
    for (const seat of [0, 1, 2]) await ann.send({ type: 'bot-seated', seat, level })
    await ann.send({ type: 'player-readied', isReady: true })
    const step = () =>
      islandGame.status(ann.view).awaited.includes(5)
        ? ann.send(forcedMove(ann.view, 5, seededRandom(1)))
        : room.wait(300)
    return { room, ann, step }
  }

  it('lets its host pick a seat, and gives a conceded game to the one bot that leads', async () => {
    const { ann, step } = await againstBots()
    expect([ann.seat, ann.room.hostId, ann.view.board.tiles.length]).toEqual([5, 'ann', 19])
    const leader = () => soleLeader(ann.view, [0, 1, 2])
    while (ann.view.turn.number === 0 || leader() === null) await step()
    await ann.send({ type: 'game-conceded' })
    expect(ann.room.result.winners).toEqual([leader()])
  })

  it('has a bot wait for a person’s answer to its offer, but not for ever', async () => {
    const { room, ann, step } = await againstBots()
    const botsOffer = () => ann.view.offers.find(({ asked }) => asked.includes(5))
    while (!botsOffer()) await step()
    const { offerId } = botsOffer()
    await room.wait(14_000)
    expect(botsOffer().offerId).toBe(offerId)
    await room.wait(4000)
    expect([botsOffer()?.offerId === offerId, room.faults]).toEqual([false, []])
  })
})

it('plays on for people who are out of time, and never undoes across a roll', async () => {
  const { ann, bob, wait, faults } = await playingRoom(islandGame, { options: { turnSeconds: 30 } })
  while (ann.view.turn.number < 3 || ann.view.turn.phase !== 'main') await wait(5000)
  for (const player of [ann, bob])
    expect(await player.send({ type: 'undo-requested' })).toMatchObject({ reason: 'nothing-to-undo' })
  expect(faults).toEqual([])
})

it('gives no extra time for a move that is taken back', async () => {
  const { ann, bob, wait } = await playingRoom(islandGame, { options: { turnSeconds: 30 } })
  const { seat, deadline } = ann.view.turn
  const mover = [ann, bob][seat]
  await wait(25_000)
  await mover.send(forcedMove(mover.view, seat, seededRandom(1)))
  expect(mover.view.turn.deadline).toBeGreaterThan(deadline)
  await mover.send({ type: 'undo-requested' })
  expect(mover.view.turn.deadline).toBe(deadline)
})
