import { createHash } from 'node:crypto'

/** Unsalted and quick, which is safe for secrets that are long and random. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url')
}
