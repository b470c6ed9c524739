import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { temporaryFolder } from '../testing/test-server'
import { readConfig } from './config'
import { readEnvFile } from './env-file'

const TEXT = `PLAYUNIARE_PORT=8080\n  \nstray words\n# PLAYUNIARE_HOST=x\nPLAYUNIARE_HOST=\nOTHER=1\n PLAYUNIARE_DATA_DIR = "my 폴더" # mine\n`

it.for([
  ['plain', Buffer.from(TEXT)],
  ['by Notepad', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['by PowerShell', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')],
] as const)('reads a .env file saved %s', async ([, bytes]) => {
  const file = join(temporaryFolder(), '.env')
  writeFileSync(file, bytes)
  expect(readConfig(await readEnvFile(file))).toEqual(
    readConfig({ PLAYUNIARE_PORT: '8080', PLAYUNIARE_DATA_DIR: 'my 폴더' }),
  )
})

it('takes a missing file, or a folder, as no settings', async () => {
  const folder = temporaryFolder()
  expect([await readEnvFile(folder), await readEnvFile(join(folder, '.env'))]).toEqual([{}, {}])
})
