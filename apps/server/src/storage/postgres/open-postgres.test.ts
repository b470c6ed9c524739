import { sql as raw } from 'kysely'
import { expect, it } from 'vitest'
import { hasPostgres } from '../../testing/postgres'
import { usePostgres } from '../../testing/shared-postgres'
import { openTestStore } from '../../testing/test-store'

const postgres = usePostgres()

async function readSettings(query: string) {
  const url = await (await postgres()).createDatabase()
  const { database } = await openTestStore({ PLAYUNIARE_DATABASE_URL: url + query })
  return (await raw<{ name: string; source: string }>`select * from pg_settings`.execute(database.sql)).rows
}

it.skipIf(!hasPostgres)('commits durably whatever the URL’s options say, and keeps the rest of them', async () => {
  const options = encodeURIComponent('-c synchronous_commit=off -c work_mem=8MB')
  expect(await readSettings(`?options=${options}`)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'synchronous_commit', setting: 'on' }),
      expect.objectContaining({ name: 'idle_in_transaction_session_timeout', setting: '3000' }),
      expect.objectContaining({ name: 'work_mem', setting: '8192' }),
    ]),
  )
})

it.skipIf(!hasPostgres)('sends only the start-up parameters that a pooler accepts', async () => {
  const sent = (await readSettings('')).filter(({ source }) => source === 'client')
  expect(sent.map(({ name }) => name)).toEqual(['application_name', 'client_encoding'])
})
