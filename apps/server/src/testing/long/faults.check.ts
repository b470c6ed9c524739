import { describeFaults } from '../faults/describe-faults'

const seed = Number(process.env.SEED ?? 2)

describeFaults({ seed, roomCount: 16, roundCount: 20, killsPerRound: 5, commandCount: 75_000 }, (figures) => {
  process.stdout.write(`${JSON.stringify(figures)}\n`)
})
