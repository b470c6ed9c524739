import { readFileSync, statSync } from 'node:fs'
import dotenv from 'dotenv'
import { decodeText } from './decode-text'

/** The settings in a `.env` file, however an editor saved it; none if there is no such file. */
export async function readEnvFile(file: string): Promise<Record<string, string>> {
  // Python projects keep a folder of that name.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return {}
  return dotenv.parse(await decodeText(readFileSync(file)))
}
