import type { Random } from '@playuniare/core/engine'
import { isIPv6 } from 'node:net'
import { networkInterfaces } from 'node:os'
import { loadConfig } from '../platform/config'
import { createLogger } from '../platform/logger'
import { version } from '../platform/version'
import { startServer } from '../server'

// Docker kills after ten seconds. Whatever was acknowledged is on disk already.
const SHUTDOWN_TIMEOUT_MS = 8000
const EVERY_INTERFACE = new Set([undefined, '0.0.0.0', '::'])

/** Where browsers can reach the server: first from this machine, then from the LAN. */
function listAddresses(host: string | undefined, port: number): string[] {
  const lanHosts = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
  const hosts = host === undefined || EVERY_INTERFACE.has(host) ? ['localhost', ...lanHosts] : [host]
  return hosts.map((name) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`)
}

/** Only the browser tests pass `gameRandom`, to seed their deals. */
export async function serve(webDirectory: string, gameRandom?: Random): Promise<void> {
  const config = await loadConfig()
  const logger = createLogger(config.logLevel)
  const server = await startServer(config, logger, webDirectory, gameRandom)

  let isStopping = false
  async function stop(signal: string): Promise<void> {
    // npm passes on the Ctrl+C that the terminal has sent already.
    if (isStopping) return
    isStopping = true
    logger.info({ signal }, 'Stopping')
    setTimeout(() => process.exit(1), SHUTDOWN_TIMEOUT_MS)
    await server.close()
    process.exit(0)
  }
  process.on('SIGINT', stop).on('SIGTERM', stop)
  process.on('uncaughtExceptionMonitor', (error) => logger.fatal({ error }, 'The server crashed'))

  const urls = listAddresses(config.host, server.port)
  if (process.stdout.isTTY) {
    const lines = urls.map((url, index) => `  ${index === 0 ? 'Local:' : 'LAN:  '} ${url}`)
    console.log(`\nPlay Uniare ${version}\n\n${lines.join('\n')}\n`)
  } else {
    logger.info({ version, urls }, `Play Uniare is at ${urls.join(' and ')}`)
  }
}
