import { subtle } from 'node:crypto'
import { promisify } from 'node:util'
import { brotliCompress, constants, deflate, gzip } from 'node:zlib'
import type { Request, Response } from 'express'

// The best quality, 11, takes seconds.
const BROTLI_QUALITY = 6

export type SendPrepared = (request: Request, response: Response) => void

/** Compresses and tags a long answer once, off the event loop, for all the requests that will get it. */
export async function prepareJson(plain: Buffer<ArrayBuffer>): Promise<SendPrepared> {
  const tag = `W/"${Buffer.from(await subtle.digest('SHA-256', plain)).toString('base64url')}"`
  const compressed = new Map([
    ['br', await promisify(brotliCompress)(plain, { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } })],
    ['gzip', await promisify(gzip)(plain)],
    ['deflate', await promisify(deflate)(plain)],
  ])
  return (request, response) => {
    const [encoding, body] = [...compressed].find(([name]) => request.acceptsEncodings(name)) ?? [undefined, plain]
    if (encoding) response.set('Content-Encoding', encoding)
    response.set({ 'Cache-Control': 'no-cache', ETag: tag }).vary('Accept-Encoding').type('json').send(body)
  }
}
