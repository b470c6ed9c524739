import { pipeline } from 'node:stream/promises'
import type { Response } from 'express'
import { codeOf } from '../platform/operator-error'

/** Sends a long JSON answer no faster than the client reads it. A client that leaves ends the reading, and is no failure. */
export async function sendInParts(response: Response, parts: AsyncIterable<string>): Promise<void> {
  await pipeline(parts, response.type('json')).catch((error: unknown) => {
    if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error
  })
}
