import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { currentFormat, fixtureFolder, readAnswers } from '../testing/released-formats'
import { play } from '../testing/running-game'
import { startTestServer, temporaryFolder } from '../testing/test-server'
import { databaseFileIn } from './sqlite/data-folder'

const formats = readdirSync(fixtureFolder)
  .map(parse)
  .filter(({ ext }) => ext === '.json')
  .map(({ name }) => name)

it('has a fixture of today’s format', () => {
  expect(formats).toContain(currentFormat)
})

it.for(formats)('opens a database of %s, and plays on', async (format) => {
  const { answers, recoveryCode, ...keys } = JSON.parse(readFileSync(join(fixtureFolder, `${format}.json`), 'utf8'))
  const folder = temporaryFolder()
  writeFileSync(databaseFileIn(folder), gunzipSync(readFileSync(join(fixtureFolder, `${format}.db.gz`))))
  const server = await startTestServer({ PLAYUNIARE_DATA_DIR: folder })
  expect(await readAnswers(server, keys)).toMatchObject(answers)

  const { body: recovered } = await server.call('POST', '/api/recoveries', { body: { recoveryCode } })
  const client = await server.join(recovered, keys.code)
  expect(await client.send({ type: 'die-rolled' }, 'last')).toEqual({ ok: true, seq: answers.now.seq, events: [] })
  expect(await play(client, { type: 'deck-shuffled' })).toMatchObject({ seq: answers.now.seq + 1 })
})
