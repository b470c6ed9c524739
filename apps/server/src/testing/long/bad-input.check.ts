import { describeBadInput } from '../faults/describe-bad-input'

describeBadInput(100_000)
