import { createHash, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { AddressLimit } from '../http/rate-limits'

/** Of one length whatever the text. A phone may add a space, or compose Hangul another way. */
const digestOf = (text: string): Buffer => createHash('sha256').update(text.trim().normalize('NFKC')).digest()

/** Checks a password from the settings in constant time. A wrong one spends from `limit`, which throws once it is used up. */
export async function isSharedPassword(
  request: IncomingMessage,
  limit: AddressLimit,
  { given, wanted }: { given: string; wanted: string },
): Promise<boolean> {
  return limit.guess(request, async () => timingSafeEqual(digestOf(given), digestOf(wanted)))
}
