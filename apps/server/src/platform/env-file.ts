import { readFileSync, statSync } from 'node:fs'
import { parseEnv } from 'node:util'
import { decodeText } from '@playuniare/core/protocol'

/** The settings in a `.env` file, however an editor saved it; none if there is no such file. */
export function readEnvFile(file: string): object {
  // Python projects keep a folder of that name.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return {}
  const text = decodeText(readFileSync(file), (bytes, encoding) => new TextDecoder(encoding).decode(bytes))
  // Only setting lines: Node 20's parser can take a line that it does not understand into the next name.
  const lines = text.split(/\r?\n/).map((line) => line.trim())
  return parseEnv(lines.filter((line) => /^(export )?PLAYUNIARE_\w+ *= *\S/.test(line)).join('\n') + '\n')
}
