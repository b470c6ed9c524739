import { describeIssue } from '@playuniare/core/protocol'
import type { z } from 'zod'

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
