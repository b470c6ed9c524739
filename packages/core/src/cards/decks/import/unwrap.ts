import { decompressSync, strFromU8 } from 'fflate/browser'
import { Base64 } from 'js-base64'
import LZString from 'lz-string'
import { hasCardNumber } from '../card-number'

/** For all the compressed parts of one source together, since a short link could unpack to any size. */
const MAX_UNPACKED_LENGTH = 32 * 1024
/** The time that lz-string takes can grow with the square of this. */
const MAX_LZ_LENGTH = 4096

function decodeOnce(text: string): string {
  // Run by run, so that one broken escape spoils only itself.
  return text.replaceAll('+', ' ').replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes)
    } catch {
      return escapes.replace(/%[0-7][\da-f]/gi, decodeURIComponent).replace(/%[89a-f][\da-f]/gi, '')
    }
  })
}

const hasEscapes = (text: string): boolean => /%[\da-f]{2}/i.test(text)

/** Undoes the encoding of a query value, done once or twice. */
export function decodePercents(text: string): string {
  const once = decodeOnce(text)
  // Encoded twice, it has no raw spaces or quotes left after the first pass.
  return /[\s"]/.test(once) || !(hasEscapes(once) || /\+x\+/i.test(once)) ? once : decodeOnce(once)
}

function attempt(decode: () => string | null): string | undefined {
  try {
    const text = decode()
    return text && !text.includes('\ufffd') ? text : undefined
  } catch {
    // Most values of a link are not compressed at all.
    return undefined
  }
}

/** Builders compress with deflate, zlib or gzip under base64, or with lz-string. */
function decompress(digits: string, maxLength: number): string | undefined {
  const inflate = (): string => {
    const bytes = decompressSync(Base64.toUint8Array(digits), { out: new Uint8Array(maxLength) })
    // A full buffer is read a byte a character, so that its length shows it.
    return strFromU8(bytes, bytes.length >= maxLength)
  }
  const expand = (): string | null => LZString.decompressFromEncodedURIComponent(digits.replaceAll('/', '-'))
  // Either of them can make nonsense of the other's text.
  const isList = (text: string | undefined): boolean =>
    text !== undefined && (text.length >= maxLength || hasCardNumber(text))
  const inflated = attempt(inflate)
  if (isList(inflated)) return inflated
  const expanded = digits.length <= MAX_LZ_LENGTH ? attempt(expand) : undefined
  return isList(expanded) ? expanded : undefined
}

/** Its function gives what is inside a text that is, as a whole, percent-encoded, base64 or compressed. */
export function createUnwrapper(): (text: string) => string | undefined {
  let allowance = MAX_UNPACKED_LENGTH
  return (text) => {
    const trimmed = text.trim()
    if (hasEscapes(trimmed)) return /[\s?&=]/.test(trimmed) ? undefined : decodePercents(trimmed)
    // A query turns base64's plus signs into spaces.
    const packed = trimmed.replace(/[\r\n]/g, '').replaceAll(' ', '+')
    if (!/^[\w+/$-]{12,}={0,3}$/.test(packed)) return undefined
    const digits = packed.replaceAll('=', '')
    const decoded = digits.length % 4 === 1 ? undefined : attempt(() => Base64.decode(digits))
    if (decoded !== undefined || allowance <= 0 || hasCardNumber(digits)) return decoded
    const unpacked = decompress(digits, allowance)
    allowance -= unpacked?.length ?? 0
    // One that used up the allowance may be cut short.
    return allowance > 0 ? unpacked : undefined
  }
}
