import { readFileSync, statSync } from 'node:fs'
import dotenv from 'dotenv'

/** The settings in a `.env` file, however an editor saved it; none if there is no such file. */
export async function readEnvFile(file: string): Promise<Record<string, string>> {
  // Python projects keep a folder of that name.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return {}
  const { decodeFile } = await import('@playuniare/core/decode-file')
  return dotenv.parse(decodeFile(readFileSync(file)))
}
