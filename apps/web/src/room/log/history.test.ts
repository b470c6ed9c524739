import { expect, it } from 'vitest'
import { cardsGame } from '@playuniare/core/cards'
import { findUndoneMoves, mergeHistory } from './history'

const entries = (seqs: number[]) => seqs.map((seq) => ({ seq, at: 0, events: [] }))

it.each([
  { story: 'puts an earlier page first', known: [3, 4], more: [1, 2], merged: [1, 2, 3, 4] },
  { story: 'fills a gap, and doubles nothing', known: [1, 2, 5], more: [2, 3, 4], merged: [1, 2, 3, 4, 5] },
  { story: 'never shows a log with a hole in it', known: [1, 2, 9], more: [7, 8], merged: [7, 8, 9] },
  { story: 'stays empty', known: [], more: [], merged: [] },
])('$story', ({ known, more, merged }) => {
  expect(mergeHistory(entries(known), entries(more))).toEqual(entries(merged))
})

const rewound = (fromSeq: number, revealingSeqs: number[] = []) => ({ type: 'game-rewound', fromSeq, revealingSeqs })
const undoneIn = (...events: { type: string }[]) =>
  Object.fromEntries(
    findUndoneMoves(
      cardsGame,
      events.map((event, index) => ({ seq: index + 1, at: 0, events: [event] })),
    ),
  )
const move = { type: 'phase-set' }

it('strikes out moves but not the chat between them', () => {
  expect(undoneIn(move, { type: 'die-rolled' }, { type: 'chat-sent' }, move, rewound(2, [2]))).toEqual({
    2: 'seen',
    4: 'undone',
  })
})

it('remembers what was seen when a later undo reaches further back', () => {
  expect(undoneIn(move, { type: 'die-rolled' }, rewound(2, [2]), rewound(1), move)).toEqual({ 1: 'undone', 2: 'seen' })
})
