import type { LoggedProblem } from '@playuniare/core/protocol'
import type { Logger } from './logger'
import { codeOf, OperatorError } from './operator-error'

const MAX_PROBLEMS = 20

/** Only words that were written for the operator. Any other error may quote what it choked on, such as a hidden card. */
function causeIn(details: unknown): string | null {
  const error = details instanceof Object && 'error' in details ? details.error : undefined
  return error instanceof OperatorError ? error.message : (codeOf(error) ?? null)
}

/** This node's latest warnings and errors, for an owner who has no terminal to read the log in. */
export class RecentProblems {
  /** Writes to the log that was given, and keeps its warnings and errors, whatever the log's level. */
  readonly logger: Logger
  #problems: LoggedProblem[] = []

  constructor(log: Logger) {
    this.logger = log.child({})
    for (const level of ['warn', 'error'] as const) {
      this.logger[level] = (details: unknown, message?: string): void => {
        this.#note(message ?? String(details), causeIn(details))
        if (message === undefined) log[level](details)
        else log[level](details, message)
      }
    }
  }

  /** The latest first. */
  list(): LoggedProblem[] {
    return this.#problems
  }

  #note(message: string, cause: string | null): void {
    const same = this.#problems.find((problem) => problem.message === message && problem.cause === cause)
    const latest = { message, cause, at: Date.now(), count: (same?.count ?? 0) + 1 }
    this.#problems = [latest, ...this.#problems.filter((problem) => problem !== same)].slice(0, MAX_PROBLEMS)
  }
}
