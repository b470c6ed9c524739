import { expect, it } from 'vitest'
import { seededRandom } from '../engine/random'
import { BOT_LEVELS, botMove } from './bots'
import { playGame, playSeries } from './simulate'
import { checkInvariants } from './testing/invariants'
import { RING, stagedIsland } from './testing/staged-island'

/** Set it to 10000 for the long form. */
const GAME_COUNT = Number(process.env.ISLAND_GAMES ?? 60)

it('ends every game of mixed bots and options, with no refused move and no broken invariant', { timeout: 0 }, () => {
  for (let seed = 0; seed < GAME_COUNT; seed++) {
    const random = seededRandom(seed)
    const bots = Array.from({ length: 2 + (seed % 3) }, () => BOT_LEVELS[random.below(4)])
    const options = { isRobberFriendly: random.below(3) === 0, hasDiceDeck: random.below(3) === 0 }
    const watch = (island) => (island.turn.phase === 'roll' || island.winner !== null) && checkInvariants(island)
    expect(playGame({ seed, bots, options, watch }).winner, `seed ${seed}`).not.toBeNull()
  }
})

it.each([
  ['easy', 'random'],
  ['normal', 'easy'],
  ['hard', 'normal'],
])('has %s win far more than its share against three %s', (stronger, weaker) => {
  expect(playSeries([stronger, weaker, weaker, weaker], 100, 1).wins[0]).toBeGreaterThan(33)
})

it.each(['easy', 'normal', 'hard'])('has %s take a trade that helps it, and refuse a robbery', (level) => {
  const answers = [{ ore: 1 }, { ore: 3 }].map((get, isGreedy) => {
    const island = stagedIsland()
    island.settle(1, RING[0])
    island.give(1, { ore: 4, grain: 1 })
    island.give(0, { grain: 1, lumber: 1 })
    island.play(0, { type: 'trade-offered', give: isGreedy ? { lumber: 1 } : { grain: 1 }, get })
    return botMove(island.seenBy(1)[1], 1, level, seededRandom(1)).isAccepted
  })
  expect(answers).toEqual([true, false])
})
