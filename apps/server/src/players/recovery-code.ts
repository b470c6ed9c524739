import { randomText } from '@playuniare/core/engine'
import { ROOM_CODE_ALPHABET } from '@playuniare/core/protocol'
import { random } from '../random'

const GROUP_COUNT = 5
const GROUP_LENGTH = 4

/** 99 random bits, in groups that can be copied by hand. */
export function newRecoveryCode(): string {
  return Array.from({ length: GROUP_COUNT }, () => randomText(random, GROUP_LENGTH, ROOM_CODE_ALPHABET)).join('-')
}

/** The one form that is hashed, whatever case, width and separators the code was typed with. */
export function normalizeRecoveryCode(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
}
