import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import iconv from 'iconv-lite'
import { expect, it } from 'vitest'
import { useBuiltCli } from '../../testing/built-cli'
import { fileWith } from '../../testing/card-files'
import { environmentWith } from '../../testing/server-process'
import { startTestServer } from '../../testing/test-server'

const cli = useBuiltCli()
const source = '이끼 덱\r\nZZ01BT/MOS-1-001 4장\r\n0 x ZZ01BT/MOS-1-002\r\n'

it('prints what the route answers, from a file saved on Korean Windows', async () => {
  const server = await startTestServer()
  const { token } = await server.createPlayer()
  const { body } = await server.call('POST', '/api/decks', { token, body: { source } })
  const { stdout, exitCode } = await cli.run(['deck', fileWith(iconv.encode(source, 'cp949')), '--json'], {})
  expect(JSON.parse(stdout)).toEqual({ ...body, deckId: expect.any(String) })
  expect(exitCode).toBe(0)
})

it('prints a table of standard input', () => {
  const main = fileURLToPath(new URL('../../cli/main.ts', import.meta.url))
  const options = { input: source, encoding: 'utf8', cwd: join(main, '..'), env: environmentWith({}) } as const
  const { stdout, status } = spawnSync(process.execPath, ['--import', 'tsx', main, 'deck', '-'], options)
  expect(stdout.split('\n').slice(0, 4)).toEqual([
    '이끼 덱: 4 cards, 0 AP',
    'Count  Card              Image',
    '    4  ZZ01BT/MOS-1-001  ZZ01BT_MOS-1-001.png',
    'error: line 3: "0 x ZZ01BT/MOS-1-002": A count must be a whole number, 1 or more',
  ])
  expect(status).toBe(0)
})

it('exits with 1 and names the cause when no card is read', async () => {
  const [empty, huge, missing] = await Promise.all([
    cli.run(['deck', fileWith(''), '--json'], {}),
    cli.run(['deck', fileWith(source.repeat(20_000)), '--json'], {}),
    cli.run(['deck', 'no-such-deck.txt'], {}),
  ])
  expect(JSON.parse(empty.stdout)).toMatchObject({ deckId: null, errors: [{ code: 'no-cards' }] })
  expect(JSON.parse(huge.stdout)).toMatchObject({ code: 'source-too-large' })
  expect(missing.stderr).toBe('error: Cannot read no-such-deck.txt: there is no such file\n')
  expect([empty, huge, missing].map(({ exitCode }) => exitCode)).toEqual([1, 1, 1])
})
