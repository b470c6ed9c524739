import type { Random } from '@playuniare/core/engine'
import type { Config } from '../platform/config'
import type { Logger } from '../platform/logger'
import type { Metrics } from '../platform/metrics'
import type { RecentProblems } from '../platform/recent-problems'
import type { Store } from '../storage/store'
import type { RateLimits } from './rate-limits'

/** What every part of a running server may use. */
export interface Services {
  config: Config
  store: Store
  limits: RateLimits
  logger: Logger
  metrics: Metrics
  /** What `/healthz` and the owner's page cannot find out for themselves. */
  health: { isBackupFailing: boolean; problems: RecentProblems }
  /** What an owner's row must hold. It changes with the owner password, and is undefined without one. */
  ownerTerm: string | undefined
  /** For shuffles and dice. Tokens, ids and codes never come from it. */
  gameRandom: Random
}
