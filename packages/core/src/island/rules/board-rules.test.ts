import { describe, expect, it } from 'vitest'
import { luckOf } from '../notes'
import { PRICES } from '../resources'
import { coastWalk, CORNERS, outward, RING, RING_SIDES, SIDES, stagedIsland, TILES } from '../testing/staged-island'
import { LARGE_ISLAND, topologyOf } from '../topology'
import { awardHolder, longestRoadOf } from './awards'
import { sitesFor } from './checks'

describe('the board', () => {
  it('has 19 hexes, 54 vertices and 72 edges, in the order that stored games rely on', () => {
    expect([TILES, CORNERS, SIDES].map((places) => places.length)).toEqual([19, 54, 72])
    expect([TILES, CORNERS, SIDES].map((places) => places.map(({ key }) => key).join(' '))).toMatchSnapshot()
  })

  it('has 30 hexes, 80 vertices and 109 edges for five or six, with a larger bank and deck', () => {
    const { tiles, corners, sides } = LARGE_ISLAND
    expect([tiles, corners, sides].map((places) => places.length)).toEqual([30, 80, 109])
    expect([tiles, corners, sides].map((places) => places.map(({ key }) => key).join(' '))).toMatchSnapshot()
    const { state } = stagedIsland({ seatCount: 5 })
    expect([topologyOf(state), state.bank.ore, state.deck.length]).toEqual([LARGE_ISLAND, 24, 34])
  })

  it('refuses a place that only the large island has', () => {
    expect(stagedIsland().refusalOf(0, { type: 'road-built', side: 72 })).toMatchObject({ code: 'invalid-command' })
  })

  it('is laid from a board seed as the first release laid it', () => {
    expect(JSON.stringify(stagedIsland({ options: { boardSeed: 'moves' } }).state.board)).toMatchSnapshot()
  })

  it.each([
    [4, 9],
    [6, 11],
  ])('for %i never has a 6 or 8 side by side, nor two of its %i harbours on a corner', (seatCount, harborCount) => {
    for (let seed = 0; seed < 50; seed++) {
      const { board, robber } = stagedIsland({ seed, seatCount }).state
      const { corners, sides } = topologyOf({ board })
      expect(
        corners.filter(
          ({ tiles }) => tiles.filter(({ index }) => [6, 8].includes(board.tiles[index].number)).length > 1,
        ),
      ).toEqual([])
      expect(new Set(board.harbors.flatMap(({ side }) => sides[side].ends)).size).toBe(2 * harborCount)
      expect(board.tiles[robber]).toEqual({ terrain: 'desert', number: null })
    }
  })

  it('is the same for the same board seed, while the deck is not', () => {
    const [first, second] = [1, 2].map((seed) => stagedIsland({ seed, options: { boardSeed: '제주' } }).state)
    expect(first.board).toEqual(second.board)
    expect(first.deck).not.toEqual(second.deck)
  })
})

describe('the longest road', () => {
  it('counts six roads capped by opponents at both ends as 6, and a loop with a tail as 7', () => {
    const island = stagedIsland()
    const { corners, sides } = coastWalk(6)
    island.pave(0, sides)
    for (const end of [corners[0], corners[6]]) island.settle(1, end)
    island.pave(2, [...RING_SIDES, outward(RING[0]).side])
    expect([0, 2].map((seat) => longestRoadOf(island.state, seat))).toEqual([6, 7])
  })

  it('is lost when a settlement splits it', () => {
    const island = stagedIsland()
    island.pave(1, RING_SIDES.slice(0, 5))
    island.state.longestRoad = 1
    island.pave(0, [outward(RING[2]).side])
    island.give(0, PRICES.settlement)
    island.play(0, { type: 'settlement-built', corner: RING[2].index })
    expect([island.state.players[1].roadLength, island.state.longestRoad]).toEqual([3, null])
  })

  it('stays with a tied holder, and goes to nobody when the holder drops out and others tie', () => {
    expect([
      awardHolder([6, 6, 2], 1, 5),
      awardHolder([6, 3, 6], 1, 5),
      awardHolder([7, 6, 2], 1, 5),
      awardHolder([4, 2, 2], null, 5),
    ]).toEqual([1, null, 0, null])
  })

  it('does not go on through an opponent’s settlement', () => {
    const island = stagedIsland()
    island.pave(0, [RING_SIDES[0]])
    island.settle(1, RING[1])
    island.give(0, PRICES.road)
    expect(island.attempt(0, { type: 'road-built', side: RING_SIDES[1].index })).toBe('bad-road-site')
    expect(sitesFor(island.state, 0, 'road')).toHaveLength(2)
  })
})

describe('production', () => {
  const [middle, beside] = RING[0].tiles.map(({ index }) => index).sort((left, right) => right - left)

  it('is stopped by the robber on its own tile alone', () => {
    const island = stagedIsland()
    island.sow({ [middle]: { terrain: 'hills', number: 5 }, [beside]: { terrain: 'forest', number: 5 } })
    island.settle(1, RING[0], true)
    island.state.robber = middle
    island.roll(2, 3)
    expect(island.hand(1)).toEqual({ lumber: 2 })
  })

  it('is noted as luck, even where the robber blocks it', () => {
    const island = stagedIsland()
    island.sow({ [middle]: { terrain: 'hills', number: 5 } })
    island.settle(1, RING[0], true)
    island.roll(2, 3)
    island.state.robber = middle
    island.roll(2, 3)
    for (let count = 0; count < 7; count++) island.roll(1, 1)
    // Nine rolls should have brought up a 5 once.
    expect([luckOf(island.state.players[1].notes), island.state.players[1].notes.blocked]).toEqual([2, 2])
  })

  it('pays nobody from a short bank, unless one seat alone claims it', () => {
    const island = stagedIsland()
    island.sow({ [middle]: { terrain: 'hills', number: 5 } })
    island.give(2, { brick: 18 })
    island.settle(0, RING[0], true)
    island.settle(1, RING[3])
    island.roll(2, 3)
    expect([island.hand(0), island.hand(1), island.state.turn.phase]).toEqual([{}, {}, 'main'])
    island.state.buildings[RING[3].index] = null
    island.roll(2, 3)
    expect([island.hand(0), island.state.bank.brick]).toEqual([{ brick: 1 }, 0])
  })

  it('goes through all 36 rolls with the dice deck before any repeats', () => {
    const island = stagedIsland({ options: { hasDiceDeck: true } })
    for (let count = 0; count < 72; count++) {
      island.state.turn.phase = 'roll'
      island.play(0, { type: 'dice-rolled' })
    }
    expect(island.state.rollCounts.slice(2)).toEqual([2, 4, 6, 8, 10, 12, 10, 8, 6, 4, 2])
  })
})
