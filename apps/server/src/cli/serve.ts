import type { Random } from '@playuniare/core/engine'
import { readConfig } from '../platform/config'
import { createLogger } from '../platform/logger'
import { startServer } from '../server'
import { version } from '../platform/version'
import { listAddresses } from './addresses'

// Docker kills after ten seconds. Whatever was acknowledged is on disk already.
const SHUTDOWN_TIMEOUT_MS = 8000

/** Only the browser tests pass `gameRandom`, to seed their deals. */
export async function serve(webDirectory: string, gameRandom?: Random): Promise<void> {
  const config = readConfig()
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
