import { randomText, secureRandom } from '@playuniare/core/engine'

/** For shuffles, ids, tokens and codes alike. */
export const random = secureRandom(globalThis.crypto)

/** 95 random bits. Letters and digits only, so that a chat app never cuts a link short. */
export const newId = (): string => randomText(random, 16)

/** 256 random bits, for a token or a cookie. */
export const newSecret = (): string => randomText(random, 43)
