import { createReadStream } from 'node:fs'
import { decodeFile } from '@playuniare/core/decode-file'
import { describeReadFailure, OperatorError } from '../platform/operator-error'

/**
 * The text of the file that a command was given, or with `-` of standard input. Undefined if it is over `maxBytes`:
 * reading stops there, so that a huge file or an endless pipe is refused.
 */
export async function readInput(file: string, maxBytes: number): Promise<string | undefined> {
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length
      if (size > maxBytes) return undefined
      chunks.push(chunk)
    }
  } catch (error) {
    throw new OperatorError(`Cannot read ${file}: ${describeReadFailure(error)}`)
  }
  return decodeFile(Buffer.concat(chunks))
}
