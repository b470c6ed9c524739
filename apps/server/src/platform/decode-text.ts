import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

const decoder = fileURLToPath(new URL('decoder.js', import.meta.url))

/**
 * The text of a file, however an editor saved it. Telling encodings apart takes a model of 70 MB, so a process of its
 * own does that. A thread would not do: the C library keeps what a thread has freed.
 */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const decoding = promisify(execFile)(process.execPath, [decoder], { maxBuffer: Infinity })
  // If the process ends before it has read everything, `decoding` says why.
  decoding.child.stdin?.on('error', () => undefined).end(bytes)
  return (await decoding).stdout
}
