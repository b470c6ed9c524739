// Times each choice of four bots of one level, `expert` unless another is named, over 30 games.
import { seededRandom } from '../packages/core/src/engine/random'
import { botMove, isBotLevel } from '../packages/core/src/island/bots'
import { awaitedSeats } from '../packages/core/src/island/rules/awaited'
import { viewIsland } from '../packages/core/src/island/secrecy'
import { playGame } from '../packages/core/src/island/simulate'

const [, , level = 'expert'] = process.argv
if (!isBotLevel(level)) throw new Error(`There is no bot "${level}"`)
const times: number[] = []
for (let seed = 0; seed < 30; seed++) {
  playGame({
    seed,
    bots: [level, level, level, level],
    watch(island) {
      const seat = awaitedSeats(island).at(-1)
      if (seat === undefined) return
      const startedAt = performance.now()
      botMove(viewIsland(island, seat), seat, level, seededRandom(seed))
      times.push(performance.now() - startedAt)
    },
  })
}
times.sort((left, right) => left - right)
const at = (share: number): string | undefined => times[Math.floor((times.length - 1) * share)]?.toFixed(2)
console.log(`${times.length} choices: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`)
