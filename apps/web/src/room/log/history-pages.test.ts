import { expect, it } from 'vitest'
import { mergeHistory } from './history-pages'

const entries = (seqs: number[]) => seqs.map((seq) => ({ seq, at: 0, events: [] }))

it.each([
  { story: 'puts an earlier page first', known: [3, 4], more: [1, 2], merged: [1, 2, 3, 4] },
  { story: 'fills a gap, and doubles nothing', known: [1, 2, 5], more: [2, 3, 4], merged: [1, 2, 3, 4, 5] },
  { story: 'never shows a log with a hole in it', known: [1, 2, 9], more: [7, 8], merged: [7, 8, 9] },
  { story: 'stays empty', known: [], more: [], merged: [] },
])('$story', ({ known, more, merged }) => {
  expect(mergeHistory(entries(known), entries(more))).toEqual(entries(merged))
})
