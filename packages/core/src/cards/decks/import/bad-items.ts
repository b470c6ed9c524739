import type { Token } from './tokens'

const has = (item: Token[], type: Token['type']): boolean => item.some((token) => token.type === type)

function splitAtSeparators(tokens: Token[]): Token[][] {
  const items: Token[][] = [[]]
  for (const token of tokens) {
    if (token.type === 'separator') items.push([])
    else items.at(-1)?.push(token)
  }
  return items
}

/** In a list of bare numbers, such as `A:4,oops:2,B`, the items that are none. Among names, nothing can be told. */
export function findBadItems(tokens: Token[]): Token[][] {
  const items = splitAtSeparators(tokens)
  const cardItems = items.filter((item) => has(item, 'card'))
  if (cardItems.length === 0 || cardItems.some((item) => has(item, 'word'))) return []
  const hasColonCount = (item: Token[]): boolean => item.some((token) => /^:\d/.test(token.text))
  return items.filter((item) => has(item, 'word') && (cardItems.length > 1 || hasColonCount(item)))
}
