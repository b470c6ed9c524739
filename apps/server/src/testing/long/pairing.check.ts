import { describePairingLaws } from '../../../../../packages/core/src/tournament/testing/pairing-laws'

describePairingLaws({ firstSeed: Number(process.env.SEED ?? 1000), count: 5000 })
