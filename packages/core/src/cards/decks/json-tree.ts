import { parse, type MemberNode, type ValueNode } from '@humanwhocodes/momoa'

/** The JSON in a text, with any words above it blanked so that line numbers hold. Undefined if it is not JSON. */
export function findJson(text: string): string | undefined {
  const start = text.search(/^[ \t]*(?:\{\s*(?:["'}/]|\w+:)|\[\s*["'{[\]])/m)
  const preamble = text.slice(0, start)
  return start < 0 || /-\d{3}/.test(preamble) ? undefined : preamble.replace(/[^\r\n]+/g, '') + text.slice(start)
}

/** Parses JSON, forgiving comments and trailing commas, and keeping line numbers and repeated keys. */
export function parseJson(text: string): { root: ValueNode } | { badLine: number } {
  try {
    return { root: parse(text, { mode: 'json5' }).body }
  } catch (error) {
    // The parser does not say where a text that is cut short ends.
    if (error instanceof Error && /end of input|token EOF/i.test(error.message))
      return { badLine: text.trimEnd().split('\n').length }
    const hasLine = error instanceof Error && 'line' in error
    return { badLine: hasLine && typeof error.line === 'number' ? error.line : 1 }
  }
}

export function nameOf({ name }: MemberNode): string {
  return name.type === 'String' ? name.value : name.name
}

/** A string or number as text. */
export function scalarOf(node: ValueNode | undefined): string | undefined {
  return node?.type === 'String' || node?.type === 'Number' ? String(node.value) : undefined
}
