import { httpFailureSchema } from '@playuniare/core/protocol'
import type { z } from 'zod'

/** A failed request. `code` is the server's, or `offline` when no usable answer came. */
export class ApiError extends Error {
  readonly code: string
  readonly status: number

  constructor(code: string, message: string, status: number) {
    super(message)
    this.code = code
    this.status = status
  }
}

export interface ApiRequest {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  token?: string
  /** Sent as JSON, unless it is a file's bytes. */
  body?: unknown
}

/** Calls a JSON route and checks its answer. It throws `ApiError`. */
export async function callApi<Answer>(
  url: string,
  schema: z.ZodType<Answer>,
  request: ApiRequest = {},
): Promise<Answer> {
  const { token, body, method = body === undefined ? 'GET' : 'POST' } = request
  const headers = new Headers()
  if (token) headers.set('Authorization', `Bearer ${token}`)
  const isFile = body instanceof ArrayBuffer
  if (body !== undefined) headers.set('Content-Type', isFile ? 'application/octet-stream' : 'application/json')
  // Under the page's own policy, `no-referrer`, some browsers blank the Origin header too, and the cookie needs it.
  const referrerPolicy = 'strict-origin'
  const response = await fetch(url, {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    referrerPolicy,
  }).catch(() => {
    throw new ApiError('offline', 'The server cannot be reached', 0)
  })
  const json: unknown = await response.json().catch(() => undefined)
  if (response.ok) return schema.parse(json)
  const failure = httpFailureSchema.safeParse(json).data ?? { code: 'offline', message: `HTTP ${response.status}` }
  throw new ApiError(failure.code, failure.message, response.status)
}
