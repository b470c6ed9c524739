import type { z } from 'zod'
import { describeIssue } from '../../protocol/refusal'

/** 0 before an upgrade, 1 after. */
type Level = 0 | 1

function isPair(value: unknown[]): boolean {
  return value.length === 2 && value.every((item) => typeof item === 'number' || typeof item === 'boolean')
}

function atLevel(value: unknown, level: Level): unknown {
  if (Array.isArray(value)) return isPair(value) ? value[level] : value.map((item) => atLevel(item, level))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, atLevel(item, level)]))
}

/** Reads one file's entries by id. It throws at the first broken one, and names it. */
export function readContent<Entry extends { id: string }>(
  kind: string,
  schema: z.ZodType<Entry>,
  entries: readonly { id: string }[],
  level: Level = 0,
): Map<string, Entry> {
  const byId = new Map<string, Entry>()
  for (const entry of entries) {
    const parsed = schema.safeParse(atLevel(entry, level))
    if (!parsed.success) throw new Error(`Dungeon ${kind} "${entry.id}": ${describeIssue(parsed.error)}`)
    if (byId.has(entry.id)) throw new Error(`Dungeon ${kind} "${entry.id}": the id is used twice`)
    byId.set(entry.id, parsed.data)
  }
  return byId
}
