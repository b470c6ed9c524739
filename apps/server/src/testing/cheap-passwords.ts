import { vi } from 'vitest'

// A twelfth of the work, which still lasts long enough for another request to overtake it. A hash names its own cost, so
// those of fixtures are checked in full, and `passwords.test.ts` holds the real one.
vi.mock('../players/password-cost', () => ({ COST: { N: 2 ** 13, r: 8, p: 1 } }))
