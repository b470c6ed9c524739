import { type DestinationStream, type Logger, pino } from 'pino'
import { codeOf, messageOf } from './operator-error'

export type { Logger }

/** An allow-list: database and parser errors carry the rows and bodies they choked on, secrets included. */
function describeError(error: unknown): object {
  return { message: messageOf(error), code: codeOf(error), stack: error instanceof Error ? error.stack : undefined }
}

function standardOutput(): DestinationStream {
  // A log that cannot be written, as on a full disk, must neither end the games nor fill the memory.
  return pino.destination({ sync: true, maxLength: 1024 ** 2 }).on('error', () => undefined)
}

/** One JSON object a line. Pass a failure as `error`. */
export function createLogger(level: string, destination = standardOutput()): Logger {
  return pino(
    {
      level,
      base: null,
      errorKey: 'error',
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: describeError },
    },
    destination,
  )
}
