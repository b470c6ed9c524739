import { describeFaults } from './testing/faults/describe-faults'

// The long form is testing/long/faults.check.ts.
describeFaults({ seed: 1, roomCount: 8, roundCount: 1, killsPerRound: 3, commandCount: 2000 })
