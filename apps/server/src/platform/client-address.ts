import type { IncomingMessage } from 'node:http'
import ipaddr from 'ipaddr.js'
import proxyAddr from 'proxy-addr'

export type AddressTest = (address: string) => boolean

/** Tells whether an address is one of these addresses or ranges. It throws if one of them is neither. */
export function isOneOf(ranges: string[]): AddressTest {
  const isListed = proxyAddr.compile(ranges)
  return (address) => isListed(address, 0)
}

/**
 * Whose allowance a request spends. Each proxy appends its own client to `X-Forwarded-For`, so an entry is believed
 * only if a trusted proxy wrote it: the client writes the rest.
 */
export function clientAddress(request: IncomingMessage, isTrustedProxy: AddressTest): string {
  const text = proxyAddr.all(request, isTrustedProxy).findLast((hop) => ipaddr.isValid(hop))
  if (!text) return 'unknown'
  const address = ipaddr.process(text)
  // One IPv6 household has a whole /64 to pick addresses from.
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString()
}
