import { httpFailureSchema } from '@playuniare/core/protocol'
import type { z } from 'zod'

const ANSWER_TIMEOUT_MS = 15_000
/** A long replay may take this long to arrive on a slow line. */
const BODY_TIMEOUT_MS = 120_000

/** A failed request. `code` is the server's, `timeout` when it took too long, or `offline` when no usable answer came. */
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

async function fetchInTime(url: string, request: RequestInit): Promise<{ response: Response; text: string }> {
  const waiting = new AbortController()
  let timer = setTimeout(() => waiting.abort(), ANSWER_TIMEOUT_MS)
  try {
    const response = await fetch(url, { ...request, signal: waiting.signal })
    clearTimeout(timer)
    timer = setTimeout(() => waiting.abort(), BODY_TIMEOUT_MS)
    return { response, text: await response.text() }
  } catch {
    if (waiting.signal.aborted) throw new ApiError('timeout', 'The server did not answer in time', 0)
    throw new ApiError('offline', 'The server cannot be reached', 0)
  } finally {
    clearTimeout(timer)
  }
}

/** Undefined for an empty answer, or a proxy's page of HTML. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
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
  const { response, text } = await fetchInTime(url, {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    referrerPolicy,
  })
  const json = parseJson(text)
  if (response.ok) return schema.parse(json)
  const failure = httpFailureSchema.safeParse(json).data ?? { code: 'offline', message: `HTTP ${response.status}` }
  throw new ApiError(failure.code, failure.message, response.status)
}
