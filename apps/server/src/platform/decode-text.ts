import { isUtf8 } from 'node:buffer'
import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

const decoder = fileURLToPath(new URL('decoder.js', import.meta.url))

/**
 * The text of a file, however an editor saved it. Telling encodings apart takes a model of 70 MB, so a process of its
 * own does that. A thread would not do: the C library keeps what a thread has freed.
 */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  // English in UTF-16 passes as UTF-8 too, with a zero byte beside each letter.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes)
  const decoding = promisify(execFile)(process.execPath, [decoder], { maxBuffer: Infinity })
  // If the process ends before it has read everything, `decoding` says why.
  decoding.child.stdin?.on('error', () => undefined).end(bytes)
  return (await decoding).stdout
}
