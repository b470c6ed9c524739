import { codeOf, readPrinting } from '../card-number'
import { importDeck } from '../import/import-deck'

export const A = 'ZZ01BT/ABC-1-001'
export const B = 'ZZ01BT/ABC-1-002'
export const C = 'ZZX02ST/ABC-2-103'

/** An import, with its cards as counts by number and art. It throws on a refusal. */
export function read(source: string) {
  const result = importDeck(source)
  if ('refusal' in result) throw new Error(result.refusal.message)
  const entries = [...(result.deck?.cards ?? []), ...(result.deck?.actionPointCards ?? [])]
  return {
    ...result,
    counts: Object.fromEntries(
      entries.map(({ imageFileName, count }) => [codeOf(readPrinting(imageFileName)!), count]),
    ),
    lineWarnings: result.warnings.filter(({ line }) => line !== undefined),
  }
}
