import { expect, it } from 'vitest'
import { withChangesJoined } from './card-changes'

const boost = (instanceId, bpThisTurn) => ({ type: 'card-annotated', seat: 0, instanceId, marks: { bpThisTurn } })
const stand = (instanceId) => ({ type: 'card-tapped', seat: 0, instanceId, isTapped: false })

function joined(events, undoneSeq?) {
  const entries = events.map((event, seq) => ({ seq, at: 0, events: [event] }))
  const entryAt = (seq) => (seq === undoneSeq ? undefined : entries[seq])
  return entries.map((entry) => withChangesJoined(entry, entryAt).events)
}

it('tells changes to one card in a row at the last of them', () => {
  const events = [stand('a'), boost('a', 500), boost('a', 1000), boost('b', 500)]
  expect(joined(events)).toEqual([[], [], events.slice(0, 3), [events[3]]])
})

it('joins no changes across another move, or with one that was undone', () => {
  const events = [boost('a', 500), { type: 'coin-flipped', seat: 0 }, boost('a', 1000), stand('a')]
  expect(joined(events, 3)).toEqual(events.map((event) => [event]))
})
