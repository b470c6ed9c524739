const FINAL_TEXT_FRAME = 0x81
const MAX_SHORT_LENGTH = 125
const TWO_BYTE_LENGTH = 126
const MAX_LENGTH = 0xffff
/** Engine.IO's mark of a message. */
const MESSAGE = '4'.charCodeAt(0)

/**
 * An Engine.IO message as one WebSocket frame (RFC 6455, 5.2), or undefined for a long one. `ws` would send the header
 * and the text as two corked writes, which costs more.
 */
export function textFrame(text: string): Buffer[] | undefined {
  // Counting the bytes of a long text is slow, and it has at least as many as characters.
  if (text.length > MAX_LENGTH) return undefined
  const length = 1 + Buffer.byteLength(text)
  if (length > MAX_LENGTH) return undefined
  const start = length > MAX_SHORT_LENGTH ? 4 : 2
  const frame = Buffer.allocUnsafe(start + length)
  frame[0] = FINAL_TEXT_FRAME
  frame[1] = Math.min(length, TWO_BYTE_LENGTH)
  if (length > MAX_SHORT_LENGTH) frame.writeUInt16BE(length, 2)
  frame[start] = MESSAGE
  frame.write(text, start + 1)
  return [frame]
}
