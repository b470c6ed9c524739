import { createPlayer, createRoom, joinRoom, type SocketLinkOptions } from '@playuniare/client'
import type { Credentials } from '@playuniare/core/protocol'
import { onTestFinished } from 'vitest'

interface CallOptions {
  token?: string
  /** Sent as it is if it is a string or bytes, and otherwise as JSON. */
  body?: unknown
  headers?: Record<string, string>
}

/** What a test does to a server, as any client could. */
export function apiAt(url: string, clubPassword?: string) {
  return {
    url,
    async call(method: string, path: string, { token, body, headers }: CallOptions = {}) {
      const response = await fetch(url + path, {
        method,
        // No pooled connection, which a restart would leave dead.
        headers: {
          'Content-Type': 'application/json',
          Connection: 'close',
          ...(token && { Authorization: `Bearer ${token}` }),
          ...headers,
        },
        body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
      })
      const text = await response.text()
      const isJson = text !== '' && response.headers.get('Content-Type')?.includes('json')
      return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined }
    },
    createPlayer: (name = 'Mina') => createPlayer(url, name, clubPassword),
    createRoom: ({ token }: Credentials, options?: object) => createRoom(url, token, 'cards', options),
    /** The product's own client, closed when the test ends. */
    async join({ token }: Credentials, code: string, options: Partial<SocketLinkOptions> = {}) {
      const client = await joinRoom({ url, token, code, ...options })
      onTestFinished(() => client.close())
      return client
    },
  }
}
export type Api = ReturnType<typeof apiAt>
