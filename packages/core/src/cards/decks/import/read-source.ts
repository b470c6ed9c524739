import { findJson } from '../json-tree'
import { mentionsCards, type Finding, type ReadInner } from './finding'
import { readJson } from './read-json'
import { readTable } from './read-table'
import { readText } from './read-text'
import { createUnwrapper } from './unwrap'

/** Enough for a link, in a link, to base64 of JSON strings. The bound keeps reading linear. */
const MAX_NESTING = 4
const SHORTEST_NUMBER = 'AB-AP01'

function moveTo(line: number, finding: Finding): Finding {
  if ('place' in finding) return { ...finding, place: { ...finding.place, line } }
  return 'problem' in finding ? { ...finding, problem: { ...finding.problem, line } } : finding
}

/** Tells the formats apart, and reads whatever one holds inside another. */
export function readSource(source: string, nesting = 0, unwrap = createUnwrapper()): Finding[] {
  if (nesting > MAX_NESTING || source.length < SHORTEST_NUMBER.length) return []
  const readInner: ReadInner = (text, line) => readSource(text, nesting + 1, unwrap).map((found) => moveTo(line, found))
  const json = findJson(source)
  if (json !== undefined) return readJson(json, readInner)
  const inner = unwrap(source)
  const unwrapped = inner === undefined ? [] : readInner(inner, 1)
  return mentionsCards(unwrapped) ? unwrapped : (readTable(source) ?? readText(source, readInner))
}
