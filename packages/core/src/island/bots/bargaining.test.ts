import { describe, expect, it } from 'vitest'
import { seededRandom } from '../../engine/random'
import { termsKey } from '../notes'
import { only, RESOURCES } from '../resources'
import { unansweredOffer } from '../rules/awaited'
import { playGame, playSeries } from '../simulate'
import { RING, stagedIsland } from '../testing/staged-island'
import { botMove } from '.'
import { likelyHandOf } from './counting'
import { lookOut } from './outlook'

/** Set it to 1000 for the long form. */
const GAME_COUNT = Number(process.env.ISLAND_GAMES ?? 12)
const moveOf = (island, seat, level) => botMove(island.seenBy(seat)[1], seat, level, seededRandom(1))

/** Seat 1 lacks one grain for a city, and seat 0 offers it something. */
function offered(terms, options = {}) {
  const island = stagedIsland({ options })
  island.settle(1, RING[0])
  island.give(1, { ore: 4, grain: 1 })
  island.give(0, { grain: 1, lumber: 1 })
  island.play(0, { type: 'trade-offered', ...terms })
  return island
}
const FAIR = { give: { grain: 1 }, get: { ore: 1 } }

describe.each(['easy', 'normal', 'hard', 'expert'])('the %s bot', (level) => {
  it('takes a trade that helps it, but not from the leader', () => {
    const island = offered(FAIR)
    expect(moveOf(island, 1, level)).toMatchObject({ isAccepted: true })
    island.state.players[0].built.city = 2
    expect(moveOf(island, 1, level)).toMatchObject({ isAccepted: false })
  })

  it('refuses a robbery', () => {
    expect(moveOf(offered({ give: { grain: 1 }, get: { ore: 2 } }), 1, level)).toMatchObject({ isAccepted: false })
  })

  it('counters terms that are of no use, and “any card”, with what it needs, unless it is silenced', () => {
    const [useless, open] = [
      { give: { lumber: 1 }, get: { ore: 1 } },
      { give: { grain: 1 }, get: {}, anyCard: 'get' },
    ]
    // A beginner takes any card for a card.
    for (const terms of level === 'easy' ? [open] : [useless, open]) {
      expect(moveOf(offered(terms), 1, level)).toMatchObject({
        type: 'trade-offered',
        give: only('ore'),
        get: only('grain'),
      })
      expect(moveOf(offered(terms, { hasSilentBots: true }), 1, level)).toMatchObject({ isAccepted: false })
    }
  })
})

it('has four normal bots trade at least five times a game', { timeout: 0 }, () => {
  expect(playSeries(Array(4).fill('normal'), 100, 1).meanTrades).toBeGreaterThanOrEqual(5)
})

it('has no bot repeat a refused offer, or make more than two in a turn', { timeout: 0 }, () => {
  let offerCount = 0
  for (let seed = 0; seed < GAME_COUNT / 3; seed++) {
    const [untaken, turns] = [new Set(), []]
    let openOffers = []
    function watch(island, seat, command) {
      const taken =
        (command.type === 'offer-confirmed' || (command.isAccepted && seat === island.turn.seat)) &&
        openOffers.find(({ offerId }) => offerId === command.offerId)
      if (taken) untaken.delete(`${taken.seat} ${termsKey(taken)}`)
      openOffers = [...island.offers]
      if (command.type !== 'trade-offered') return
      offerCount++
      expect(untaken).not.toContain(`${seat} ${termsKey(command)}`)
      untaken.add(`${seat} ${termsKey(command)}`)
      turns.push(`${seat} ${island.turn.number}`)
      expect(turns.filter((turn) => turn === turns.at(-1)).length).toBeLessThanOrEqual(2)
    }
    playGame({ seed, bots: ['easy', 'normal', 'hard', 'expert'], watch })
  }
  expect(offerCount).toBeGreaterThan(50)
})

it('gives nothing to a player who only offers one card for two', { timeout: 0 }, () => {
  let offerCount = 0
  /** Seat 0 declines every offer, and otherwise plays as a bot that makes none. */
  const scriptOf = (isGreedy) => (view, seat) => {
    if (seat !== 0 || view.turn.phase !== 'main') return undefined
    const { hand, turnOfferCount } = view.players[0]
    const offer = unansweredOffer(view, 0)
    if (offer) return { type: 'offer-answered', offerId: offer.offerId, isAccepted: false }
    const given = RESOURCES.find((resource) => hand[resource] > 0)
    const wanted = RESOURCES.filter((resource) => resource !== given)[turnOfferCount]
    if (isGreedy && given && wanted && view.offers.length === 0) {
      offerCount++
      return { type: 'trade-offered', give: only(given), get: only(wanted, 2) }
    }
    return botMove({ ...view, options: { ...view.options, hasSilentBots: true } }, 0, 'normal', seededRandom(1))
  }
  const [greedyWins, quietWins] = [true, false].map((isGreedy) => {
    let wins = 0
    for (let seed = 0; seed < GAME_COUNT; seed++) {
      const { winner, players } = playGame({
        seed,
        bots: ['normal', 'normal', 'hard', 'easy'],
        script: scriptOf(isGreedy),
      })
      expect(players[0].notes.trades).toBe(0)
      wins += Number(winner === 0)
    }
    return wins
  })
  expect(offerCount).toBeGreaterThan(GAME_COUNT)
  expect(greedyWins).toBe(quietWins)
})

it('counts a hand exactly until a theft, and then shares out what was mixed up', () => {
  const island = stagedIsland()
  island.sow({})
  island.settle(1, RING[0])
  island.give(1, { lumber: 2, ore: 1 })
  const counted = () => likelyHandOf(lookOut(island.seenBy(2)[1], 2, seededRandom(1)), 1)
  expect(counted()).toMatchObject({ lumber: 2, ore: 1 })
  island.roll(3, 4)
  island.play(0, { type: 'robber-moved', tile: 9, victim: 1 })
  expect(counted()).toEqual({ lumber: 1.5, ore: 0.5, brick: 0, wool: 0, grain: 0 })
})
