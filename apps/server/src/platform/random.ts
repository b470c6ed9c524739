import { secureRandom } from '@playuniare/core/engine'

/** For shuffles, ids, tokens and codes alike. */
export const random = secureRandom(globalThis.crypto)
