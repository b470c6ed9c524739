/** Where a line that does not hold the whole text ends: after its last space, or else after its last letter. */
function lineOf(text: string, fits: (line: string) => boolean): string {
  const letters = [...text]
  const tooMany = letters.findIndex(
    (_, index) =>
      !fits(
        letters
          .slice(0, index + 1)
          .join('')
          .trimEnd(),
      ),
  )
  if (tooMany < 0) return text
  const fitting = letters.slice(0, Math.max(tooMany, 1)).join('')
  return fitting.includes(' ') ? fitting.slice(0, fitting.lastIndexOf(' ') + 1) : fitting
}

/** Breaks a note as its element does: into two lines at most, the second ending in an ellipsis if more is left. */
export function wrapNote(note: string, fits: (line: string) => boolean): string[] {
  if (fits(note)) return [note]
  const first = lineOf(note, fits)
  const rest = note.slice(first.length)
  return [first.trimEnd(), fits(rest) ? rest : `${lineOf(rest, (line) => fits(`${line}…`)).trimEnd()}…`]
}
