import { decodeText } from '@playuniare/core/protocol'
import iconv from 'iconv-lite'

/** Node's own decoder knows only the older half of the Korean code page. */
export function decodeFile(bytes: Uint8Array): string {
  return decodeText(bytes, (part, encoding) => iconv.decode(part, encoding === 'euc-kr' ? 'cp949' : encoding))
}
