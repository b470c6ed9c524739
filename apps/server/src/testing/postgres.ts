import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process'
import { chownSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import pg from 'pg'
import { endProcess, findProgram, freePort, isRoot, waitUntil } from './programs'

const initdb = findProgram('initdb', 'postgresql')
export const hasPostgres = initdb !== undefined

export async function queryPostgres(url: string, text: string) {
  const client = new pg.Client(url).on('error', () => undefined)
  await client.connect()
  return (await client.query(text).finally(() => client.end())).rows
}

/** A PostgreSQL cluster of the test's own, on loopback. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'playuniare-postgres-'))
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
  const user = isRoot ? { uid: idOf('-u'), gid: idOf('-g') } : undefined
  if (user) chownSync(folder, user.uid, user.gid)
  const options = { ...user, cwd: folder }
  const setUp = ['-D', folder, '--username=test', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync']
  await promisify(execFile)(initdb!, setUp, options)
  const port = await freePort()
  const urlOf = (name: string) => `postgres://test@127.0.0.1:${port}/${name}`
  let child: ChildProcess
  let databaseCount = 0

  async function start() {
    const settings = ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', '']
    child = spawn(join(dirname(initdb!), 'postgres'), settings, { ...options, stdio: 'ignore' })
    await waitUntil(
      () => queryPostgres(urlOf('postgres'), 'select 1').catch(() => false),
      () => 'PostgreSQL did not start',
    )
  }
  /** As in a crash: the next start recovers from the WAL. */
  const crash = () => endProcess(child, 'SIGQUIT')

  await start()
  return {
    port,
    start,
    crash,
    /** Returns the URL of a new, empty database. */
    async createDatabase() {
      const name = `test_${++databaseCount}`
      await queryPostgres(urlOf('postgres'), `create database ${name}`)
      return urlOf(name)
    },
    async remove() {
      await crash()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
export type Postgres = Awaited<ReturnType<typeof startPostgres>>
