import { legacyHookDecode } from '@exodus/bytes/encoding.js'
import { chardet } from 'jschardet'

/** The detector's names for what is read, and the web's. The decoder finds a byte order mark by itself. */
const labels: Record<string, string> = { 'utf-16-le': 'utf-16le', 'utf-16-be': 'utf-16be', CP949: 'euc-kr' }
const includeEncodings = ['utf-8', 'utf-8-sig', 'utf-16', ...Object.keys(labels)]

/**
 * Reads a file saved as UTF-8, UTF-16 or CP949, with or without a byte order mark. The detector's model is large, so
 * import this only when there is a file to read.
 */
export function decodeFile(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings,
    noMatchEncoding: 'cp949',
    maxBytes: bytes.length || 1,
  })
  return legacyHookDecode(bytes, labels[encoding ?? ''] ?? 'utf-8')
}
