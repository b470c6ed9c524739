import type { Database, Write } from '../database'

/** The steps that lift the schema by one version: SQL statements, or code where rows must be read to be changed. */
export type Migration = (engine: Database['engine']) => (string | Write<void>)[]
