import { STATUS_CODES } from 'node:http'
import { describeIssue } from '@playuniare/core/protocol'
import type { ErrorRequestHandler } from 'express'
import { z } from 'zod'
import type { Logger } from '../platform/logger'
import { BannedError, SignedOutError } from '../storage/session-store'
import { DamagedRoomError, isOutage } from '../storage/store-errors'

/** Throw it from a route to answer `{code, message}` with that status. */
export class HttpError extends Error {
  readonly status: number
  readonly code: string
  readonly headers: Record<string, string>

  constructor(status: number, code: string, message: string, headers: Record<string, string> = {}) {
    super(message)
    this.status = status
    this.code = code
    this.headers = headers
  }
}

/** Reads a body, a query or path parameters, or throws a 400 that names what is wrong. */
export function parseInput<Input>(schema: z.ZodType<Input>, input: unknown): Input {
  const parsed = schema.safeParse(input)
  if (!parsed.success) throw new HttpError(400, 'invalid-request', describeIssue(parsed.error))
  return parsed.data
}

export function unauthorized(message: string): HttpError {
  return new HttpError(401, 'unauthorized', message, { 'WWW-Authenticate': 'Bearer' })
}

export function refuseUnknownAddress(): never {
  throw new HttpError(404, 'not-found', 'There is nothing at that address')
}

/** How Express and its body parser report a bad request. */
const badRequestSchema = z.object({
  status: z.int().min(400).max(499),
  type: z.string().optional(),
  limit: z.number().optional(),
})

export function toHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error
  if (error instanceof SignedOutError) return unauthorized(error.message)
  if (error instanceof BannedError) return new HttpError(403, 'banned', error.message)
  if (error instanceof DamagedRoomError) return new HttpError(503, 'unavailable', error.message)
  const { status, type, limit } = badRequestSchema.safeParse(error).data ?? {}
  if (status === undefined) {
    if (isOutage(error)) return new HttpError(503, 'unavailable', 'The store cannot be used right now')
    return new HttpError(500, 'internal-error', 'Something went wrong on the server')
  }
  if (limit) return new HttpError(status, 'too-large', `The body is at most ${Math.floor(limit / 1024)} KB`)
  if (type === 'entity.parse.failed') return new HttpError(status, 'invalid-request', 'The body is not a JSON object')
  return new HttpError(status, status === 404 ? 'not-found' : 'invalid-request', STATUS_CODES[status] ?? 'Bad request')
}

/** Turns whatever a route throws into `{code, message}`. */
export function answerFailure(logger: Logger): ErrorRequestHandler {
  return (error, request, response, next) => {
    const { status, code, message, headers } = toHttpError(error)
    // The route's pattern, since a real path can hold a room code or a deck id.
    if (status >= 500) logger.error({ error, method: request.method, route: request.route?.path }, 'A request failed')
    // An answer that is already on its way can only be broken off, which Express does.
    if (response.headersSent) return next(error)
    response.status(status).set(headers).set('Cache-Control', 'no-store').type('json').json({ code, message })
  }
}
