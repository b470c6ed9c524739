import { decodeHTMLStrict } from 'entities/decode'

// Only tags that are HTML's own: rules text puts a character's name in angle brackets.
const tag =
  /<\/?(p|br|div|li|ul|ol|dl|dt|dd|tr|td|h\d|img|span|a|b|i|u|em|strong|small|font)(\s+[\w-]+\s*=[^<>]*)?\s*\/?>/gi
const lineBreakTag = /^(?:p|br|div|li|dt|dd|tr|h\d)$/i

/** The text that a piece of a web page shows. An icon becomes its description, as in `[Draw]`. */
export function withoutHtml(html: string): string {
  const text = html.replace(/\n(?=<img)/gi, '').replace(tag, (_tag, name: string, attributes = '') => {
    const [, , description] = /\salt=(["'])(.*?)\1/i.exec(attributes) ?? []
    return description ? `[${description}]` : lineBreakTag.test(name) ? '\n' : ''
  })
  return decodeHTMLStrict(text === html ? text : text.replace(/\n\s*/g, '\n')).trim()
}
