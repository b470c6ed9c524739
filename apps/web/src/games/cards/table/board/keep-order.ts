/** The items in the order that they last had, and new ones at the end. An element that moved would lose its focus. */
export function keepOrder<Item extends { key: string }>(items: Item[], last: Item[]): Item[] {
  const ranks = new Map(last.map(({ key }, rank) => [key, rank]))
  const rankOf = ({ key }: Item): number => ranks.get(key) ?? last.length
  return items.toSorted((left, right) => rankOf(left) - rankOf(right))
}
