import { cardsGame } from '@playuniare/core/cards'
import { expect, it } from 'vitest'
import { findUndoneMoves } from './undone-moves'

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
