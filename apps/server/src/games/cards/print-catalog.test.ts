import { expect, it } from 'vitest'
import { useBuiltCli } from '../../testing/built-cli'
import { fileWith } from '../../testing/card-files'

const cli = useBuiltCli()
const catalog = 'id,name,might,level,ap\nMOS-1-001,Sprite,1500,2,1\nMOS-1-002,Oak,,4,many'

it('prints each fact’s column and count, the unused columns and the problems', async () => {
  const { stdout, exitCode } = await cli.run(['catalog', fileWith(catalog)], {})
  expect(stdout).toMatch(/^2 cards from 2 rows/)
  expect(stdout).toMatch(/^bp +1 {2}might \(by its values\)$/m)
  expect(stdout).toMatch(/^trigger +0 {2}-$/m)
  expect(stdout).toMatch(/^\(unused\) +2 {2}level, such as "2"$/m)
  expect(stdout).toContain('problem: line 3: Cannot read "many" as apCost')
  expect(exitCode).toBe(0)
})

it('reads the server’s own catalog as the server would, or with other columns on trial', async () => {
  const settings = { PLAYUNIARE_CARD_CATALOG: fileWith(catalog), PLAYUNIARE_CARD_CATALOG_COLUMNS: 'energyCost=level' }
  const firstCard = async (...options: string[]) =>
    JSON.parse((await cli.run(['catalog', '--json', ...options], settings)).stdout).cards[0]
  expect(await firstCard()).toMatchObject({ energyCost: 2, apCost: 1 })
  expect(await firstCard('--columns', 'apCost=level')).toMatchObject({ apCost: 2 })
})

it('says why a file gives no card, and fails', async () => {
  expect(await cli.run(['catalog', 'missing.csv'], {})).toMatchObject({
    stdout: expect.stringContaining('there is no such file'),
    exitCode: 1,
  })
})
