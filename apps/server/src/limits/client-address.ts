import type { IncomingMessage } from 'node:http'
import ipaddr from 'ipaddr.js'

/**
 * Whose allowance a request spends. Each proxy appends its own client to `X-Forwarded-For`, so only the last
 * `proxyCount` entries can be believed: the client writes the rest.
 */
export function clientAddress({ headers, socket }: IncomingMessage, proxyCount: number): string {
  const forwarded = proxyCount > 0 ? String(headers['x-forwarded-for'] ?? '').split(',') : []
  const candidates = [...forwarded.slice(-proxyCount), socket.remoteAddress ?? ''].map((text) => text.trim())
  const text = candidates.find((candidate) => ipaddr.isValid(candidate))
  if (!text) return 'unknown'
  const address = ipaddr.process(text)
  // One IPv6 household has a whole /64 to pick addresses from.
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString()
}
