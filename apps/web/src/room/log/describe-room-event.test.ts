import { expect, it } from 'vitest'
import { describeResult } from './describe-room-event'

it('tells a defeat of all from a draw and from a game that was closed', () => {
  const wordings = ['rules', 'agreed', 'abandoned'].map((reason) => describeResult({ winners: [], reason }, String))
  expect(wordings).toEqual(['Defeat', 'Draw', 'No winner'])
})
