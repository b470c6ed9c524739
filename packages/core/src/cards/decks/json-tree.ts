import { parse, type MemberNode, type ValueNode } from '@humanwhocodes/momoa'

export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\{|\[\s*(?:["'{[\]]|$))/.test(text)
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
