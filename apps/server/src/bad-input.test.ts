import { describeBadInput } from './testing/faults/describe-bad-input'

// The long form is testing/long/bad-input.check.ts.
describeBadInput(3000)
