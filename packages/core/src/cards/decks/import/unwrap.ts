import { Base64 } from 'js-base64'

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

/** What is inside, if the text as a whole is percent-encoded or base64. */
export function unwrap(text: string): string | undefined {
  const trimmed = text.trim()
  if (hasEscapes(trimmed)) return /[\s?&=]/.test(trimmed) ? undefined : decodePercents(trimmed)
  // A query turns base64's plus signs into spaces.
  const packed = trimmed.replace(/[\r\n]/g, '').replaceAll(' ', '+')
  if (!/^[\w+/-]{12,}={0,2}$/.test(packed)) return undefined
  const digits = packed.replaceAll('=', '')
  if (digits.length % 4 === 1) return undefined
  const inner = Base64.decode(digits)
  return inner.includes('\ufffd') ? undefined : inner
}
