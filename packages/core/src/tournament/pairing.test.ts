import { describePairingLaws } from './testing/pairing-laws'

// The long form is apps/server/src/testing/long/pairing.check.ts.
describePairingLaws({ firstSeed: 1, count: 250 })
