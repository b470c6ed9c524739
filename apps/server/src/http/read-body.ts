import { promisify } from 'node:util'
import type { Request, Response } from 'express'
import { jsonBody } from './json-body'

/** Call it once the token is checked, so that a stranger cannot make the server parse anything. */
export async function readBody(request: Request, response: Response, maxBytes?: number): Promise<unknown> {
  await promisify(jsonBody(maxBytes))(request, response)
  return request.body
}
