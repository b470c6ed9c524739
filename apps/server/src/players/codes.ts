import { randomText } from '@playuniare/core/engine'
import { ROOM_CODE_ALPHABET } from '@playuniare/core/protocol'
import { random } from '../platform/random'

const GROUP_LENGTH = 4

export const SHORT_CODE_SECONDS = 5 * 60
export const RESCUE_CODE_SECONDS = 60 * 60

/** In groups that can be copied by hand. */
function newCode(groupCount: number): string {
  return Array.from({ length: groupCount }, () => randomText(random, GROUP_LENGTH, ROOM_CODE_ALPHABET)).join('-')
}

/** 99 random bits, since it works for years. */
export const newRecoveryCode = (): string => newCode(5)

/** 39 random bits: an address has 60 guesses an hour at 850 billion codes, each of which lasts five minutes. */
export const newShortCode = (): string => newCode(2)

/** 59 random bits, for an hour. */
export const newRescueCode = (): string => newCode(3)

/** The one form that is hashed, whatever case, width and separators the code was typed with. */
export function normalizeCode(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
}
