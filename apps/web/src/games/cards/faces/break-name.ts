const MAX_LETTERS = 48

/** A name as one line if it fits, and else as the two most even ones: broken at a space, if it has any. */
export function breakName(name: string, fits: (line: string) => boolean): string[] {
  if (fits(name)) return [name]
  const all = [...name]
  const letters = all.length > MAX_LETTERS ? [...all.slice(0, MAX_LETTERS - 1), '…'] : all
  const middle = letters.length / 2
  const breakAt = (index: number): string[] =>
    [letters.slice(0, index), letters.slice(index)].map((line) => line.join('').trim())
  const [space] = [...letters.keys()]
    .filter((index) => letters[index] === ' ')
    .sort((left, right) => Math.abs(left + 0.5 - middle) - Math.abs(right + 0.5 - middle))
  return breakAt(space ?? Math.ceil(middle))
}
