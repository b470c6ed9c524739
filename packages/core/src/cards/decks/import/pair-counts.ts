import type { CardToken, CountToken, Token } from './tokens'

/** How surely a number is a card's count. A `loose` one stands by a name and may belong to it, as in "No. 8". */
const certainties = ['loose', 'bare', 'marked', 'adjacent'] as const

export interface Claim {
  count: CountToken
  certainty: (typeof certainties)[number]
}

export interface Entry {
  card: CardToken
  /** The surest first. */
  claims: Claim[]
  /** As in `four x NUMBER` or `NUMBER:abc`. */
  hasWordForCount: boolean
}

const isEdge = (token: Token | undefined): boolean => token === undefined || token.type === 'separator'
const isTimes = (token: Token | undefined): boolean => token?.text === 'X' || token?.text === '*'

function certaintyOf(tokens: Token[], index: number, count: CountToken, side: 1 | -1): Claim['certainty'] | undefined {
  const near = tokens[index + side]
  const far = tokens[index - side]
  const isAdjacent = near?.type === 'card'
  if (count.mark === 'colon') return isAdjacent ? 'adjacent' : isEdge(far) && side < 0 ? 'loose' : undefined
  if (count.mark !== 'none') return isAdjacent ? 'adjacent' : 'marked'
  // A card's BP.
  if (/^[1-9]\d?[05]00$/.test(count.number)) return undefined
  if (isAdjacent) return side < 0 || far?.type !== 'word' ? 'bare' : 'loose'
  if (!isEdge(far)) return undefined
  return isEdge(near) || side > 0 ? 'bare' : 'loose'
}

/** Which of its two neighbouring cards a count means: a separator tells, else its mark, else the line's habit. */
function pointsAhead(tokens: Token[], index: number, { mark }: CountToken, areCountsFirst: boolean): boolean {
  const isAfterEdge = isEdge(tokens[index - 1])
  if (isAfterEdge !== isEdge(tokens[index + 1])) return isAfterEdge
  return areCountsFirst || (mark === 'next' && tokens.at(-1)?.type !== 'count')
}

function hasWordForCount(tokens: Token[], index: number): boolean {
  const [third, second, before, after, next, last] = [-3, -2, -1, 1, 2, 3].map((offset) => tokens[index + offset])
  if (isTimes(before) && second?.type === 'word' && isEdge(third)) return true
  return (isTimes(after) || after?.text === ':') && (isEdge(next) || (next?.type === 'word' && isEdge(last)))
}

/** Gives each count on a line to the card that it stands by. A spare one is a card's second, as in `4xA 3xOops`. */
export function pairCounts(tokens: Token[]): { entries: Entry[]; spareCounts: Set<Token> } {
  const entries = tokens.flatMap((card, index): Entry[] =>
    card.type === 'card' ? [{ card, claims: [], hasWordForCount: hasWordForCount(tokens, index) }] : [],
  )
  const spareCounts = new Set<Token>()
  let cardsPassed = 0
  let areCountsFirst = false
  for (const [index, count] of tokens.entries()) {
    if (count.type === 'card') cardsPassed++
    if (count.type !== 'count') continue
    const isBetween = cardsPassed > 0 && cardsPassed < entries.length
    const isForNext: boolean = cardsPassed === 0 || (isBetween && pointsAhead(tokens, index, count, areCountsFirst))
    const certainty = certaintyOf(tokens, index, count, isForNext ? 1 : -1)
    if (!certainty) continue
    if (cardsPassed === 0) areCountsFirst = true
    entries[isForNext ? cardsPassed : cardsPassed - 1]?.claims.push({ count, certainty })
  }
  for (const { claims } of entries) {
    claims.sort((one, other) => certainties.indexOf(other.certainty) - certainties.indexOf(one.certainty))
    for (const { count } of claims.slice(1))
      if (count.mark !== 'none' && count.number.length < 3) spareCounts.add(count)
  }
  return { entries, spareCounts }
}
