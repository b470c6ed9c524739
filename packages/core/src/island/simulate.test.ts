import { expect, it } from 'vitest'
import { seededRandom } from '../engine/random'
import { BOT_LEVELS } from './bots'
import { playGame, playSeries } from './simulate'
import { checkInvariants } from './testing/invariants'

/** Set it to 10000 for the long form. */
const GAME_COUNT = Number(process.env.ISLAND_GAMES ?? 40)

it('ends every game of mixed bots and options, with no refused move and no broken invariant', { timeout: 0 }, () => {
  for (let seed = 0; seed < GAME_COUNT; seed++) {
    const random = seededRandom(seed)
    const bots = Array.from({ length: 2 + (seed % 5) }, () => BOT_LEVELS[random.below(BOT_LEVELS.length)])
    const options = {
      isRobberFriendly: random.below(3) === 0,
      hasDiceDeck: random.below(3) === 0,
      hasSilentBots: random.below(5) === 0,
    }
    const watch = (island) => (island.turn.phase === 'roll' || island.winner !== null) && checkInvariants(island)
    expect(playGame({ seed, bots, options, watch }).winner, `seed ${seed}`).not.toBeNull()
  }
})

it.each([
  ['easy', 'random', 100],
  ['normal', 'easy', 100],
  ['hard', 'normal', 100],
  ['expert', 'hard', 40],
])('has %s win far more than its share against three %s', { timeout: 0 }, (stronger, weaker, games) => {
  expect(playSeries([stronger, weaker, weaker, weaker], games, 1).wins[0]).toBeGreaterThan(games / 3)
})
