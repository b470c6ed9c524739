import { execFile, type ExecFileOptions } from 'node:child_process'
import { promisify } from 'node:util'

/** Takes what follows `docker compose` on a command line, and returns what that prints. */
export type Compose = (...words: string[]) => Promise<string>

/** Readies a clone that holds its `.env`. Whatever its Compose then starts is removed when the test ends. */
export type Deploy = (clone: string) => Promise<Compose>

/** Returns the program's output, and throws with the end of it if the program fails. */
export async function run([program, ...words]: string[], options: Pick<ExecFileOptions, 'cwd' | 'env'> = {}) {
  const { stdout } = await promisify(execFile)(program!, words, { ...options, maxBuffer: Infinity }).catch((error) => {
    throw new Error(`${error.message.slice(-4000)}\n${error.stdout?.slice(-4000)}`)
  })
  return stdout
}

/** This shell's settings would outrank the clone's `.env`, and could point the check at a real deployment. */
export const cleanEnvironment = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(PLAYUNIARE|COMPOSE)_/.test(name)))
