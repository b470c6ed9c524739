import type { Database } from '../database'

/** The statements that lift the schema by one version. */
export type Migration = (engine: Database['engine']) => string[]
