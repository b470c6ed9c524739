export type TextEncoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'euc-kr'

/** Turns bytes into text, with U+FFFD for bad ones. `euc-kr` means all of Windows code page 949, as in a browser. */
export type Decode = (bytes: Uint8Array, encoding: TextEncoding) => string

const SNIFFED_BYTES = 4096

function utf16Of(bytes: Uint8Array): TextEncoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  // Card numbers and JSON are ASCII, which in UTF-16 has a zero in every other byte.
  const start = bytes.subarray(0, SNIFFED_BYTES)
  const zerosAt = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length
  const lead = zerosAt(1) - zerosAt(0)
  if (Math.abs(lead) <= start.length / 16) return undefined
  return lead > 0 ? 'utf-16le' : 'utf-16be'
}

const countDamage = (text: string): number => text.split('\ufffd').length - 1

/** Reads a file saved as UTF-8, UTF-16 or CP949, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array, decode: Decode): string {
  const utf16 = utf16Of(bytes)
  const text = decode(bytes, utf16 ?? 'utf-8').replace(/^\ufeff/, '')
  if (utf16 || !text.includes('\ufffd')) return text
  const korean = decode(bytes, 'euc-kr')
  return countDamage(korean) < countDamage(text) ? korean : text
}
