import { isIPv6 } from 'node:net'
import { networkInterfaces } from 'node:os'

const EVERY_INTERFACE = new Set([undefined, '0.0.0.0', '::'])

/** Where browsers can reach the server: first from this machine, then from the LAN. */
export function listAddresses(host: string | undefined, port: number): string[] {
  const lanHosts = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
  const hosts = host === undefined || EVERY_INTERFACE.has(host) ? ['localhost', ...lanHosts] : [host]
  return hosts.map((name) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`)
}
