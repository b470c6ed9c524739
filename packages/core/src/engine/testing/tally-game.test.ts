import { expect, it } from 'vitest'
import { describeLaws } from './laws'
import { add, tallyGame } from './tally-game'
import { testRoom } from './test-room'

describeLaws(tallyGame, {
  options: (seed) => ({ goal: 100 + (seed % 200) }),
  opening: () => [],
  someCommand: (_view, _seat, random) => (random.below(25) === 0 ? { type: 'peeked' } : add(random.below(10) - 2)),
  noteKnown(state, viewer, known) {
    if (state.hasPeeked[viewer]) known.add(viewer)
  },
  alterUnknown(state, _viewer, known) {
    for (const seat of [0, 1]) if (!known.has(seat)) state.secrets[seat]++
  },
  expectConserved: ({ secrets }) => expect(secrets).toEqual([expect.any(Number), expect.any(Number)]),
})

it('takes no move in the lobby, and is played to the goal chosen there', async () => {
  const room = testRoom(tallyGame)
  const [ann, bob] = [await room.join('ann'), await room.join('bob')]
  expect(await ann.send(add(1))).toMatchObject({ reason: 'not-started' })
  await ann.send({ type: 'options-changed', options: { goal: 3 } })
  for (const player of [ann, bob]) await player.send({ type: 'player-readied', isReady: true })
  await bob.send(add(3))
  expect(ann.room.result).toEqual({ winners: [1], reason: 'rules' })
})
