/**
 * What a builder handed over in `/import?…` or `/import#…`, as a source for the importer. The whole query goes, since
 * the name, the title or more cards may stand beside `deck`.
 */
export function deckInAddress({ search, hash }: Pick<Location, 'search' | 'hash'>): string | undefined {
  const query = search + hash
  if (!/[=/%]/.test(query)) return undefined
  const parameters = new URLSearchParams(query.slice(1))
  // A lone value is shown decoded, so that its problems have lines and it can be mended.
  const value = [...parameters].length === 1 && !(search && hash) ? parameters.get('deck') : null
  return value ?? query
}
