import { afterAll } from 'vitest'
import { type Postgres, startPostgres } from './postgres'

/** One cluster for a test file, started when it is first asked for. */
export function usePostgres() {
  let starting: Promise<Postgres> | undefined
  afterAll(async () => (await starting)?.remove())
  return () => (starting ??= startPostgres())
}
