import type { Random } from '@playuniare/core/engine'
import type { Config } from '../platform/config'
import type { Logger } from '../platform/logger'
import type { Metrics } from '../platform/metrics'
import type { Store } from '../storage/store'
import type { RateLimits } from './rate-limits'

/** What every part of a running server may use. */
export interface Services {
  config: Config
  store: Store
  limits: RateLimits
  logger: Logger
  metrics: Metrics
  /** What `/healthz` reports that it cannot find out for itself. */
  health: { isBackupFailing: boolean }
  /** For shuffles and dice. Tokens, ids and codes never come from it. */
  gameRandom: Random
}
