// Times each choice of four hard bots over 200 games.
import { seededRandom } from '../packages/core/src/engine/random'
import { botMove } from '../packages/core/src/island/bots'
import { awaitedSeats } from '../packages/core/src/island/rules/awaited'
import { viewIsland } from '../packages/core/src/island/secrecy'
import { playGame } from '../packages/core/src/island/simulate'

const times: number[] = []
for (let seed = 0; seed < 200; seed++) {
  playGame({
    seed,
    bots: ['hard', 'hard', 'hard', 'hard'],
    watch(island) {
      const [seat] = awaitedSeats(island)
      if (seat === undefined) return
      const startedAt = performance.now()
      botMove(viewIsland(island, seat), seat, 'hard', seededRandom(seed))
      times.push(performance.now() - startedAt)
    },
  })
}
times.sort((left, right) => left - right)
const at = (share: number): string | undefined => times[Math.floor((times.length - 1) * share)]?.toFixed(2)
console.log(`${times.length} choices: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`)
