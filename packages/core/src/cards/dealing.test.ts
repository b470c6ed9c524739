import { describe, expect, it } from 'vitest'
import { testRoom } from '../engine/testing/test-room'
import { cardsGame } from './game'
import { differentCards } from './testing/dealt-table'

const ready = { type: 'player-readied', isReady: true }
const titlesInHand = ({ view, seat }) => [
  ...new Set(view.seats[seat].zones.hand.map(({ cardNumber }) => cardNumber.slice(4, 7))),
]

async function lobby() {
  const library = { anns: differentCards('OLD'), bobs: differentCards('BOB') }
  const room = testRoom(cardsGame, { options: { firstPlayer: 0 }, resolve: ({ id }) => library[id] })
  const [ann, bob] = [await room.join('ann'), await room.join('bob')]
  await ann.send({ type: 'deck-selected', deckId: 'anns' })
  await bob.send({ type: 'deck-selected', deckId: 'bobs' })
  return { library, ann, bob }
}

describe('the deck that is dealt', () => {
  it('is the chosen one as it is at the start, even if its player was ready before the edit', async () => {
    const { library, ann, bob } = await lobby()
    await ann.send(ready)
    library.anns = differentCards('NEW')
    await bob.send(ready)
    expect([titlesInHand(ann), ann.view.seats[0].deck.name]).toEqual([['NEW'], 'NEW deck'])
    expect(bob.heard.join()).not.toMatch(/NEW|anns/)
  })

  it('follows an edit made between two games', async () => {
    const { library, ann, bob } = await lobby()
    for (const player of [ann, bob]) await player.send(ready)
    await ann.send({ type: 'game-conceded' })
    library.anns = differentCards('NEW')
    for (const command of [{ type: 'rematch-requested' }, ready])
      for (const player of [ann, bob]) await player.send(command)
    expect(titlesInHand(ann)).toEqual(['NEW'])
  })

  it('is the copy that the lobby names, if the deck has been deleted', async () => {
    const { library, ann, bob } = await lobby()
    delete library.anns
    for (const player of [ann, bob]) await player.send(ready)
    expect(titlesInHand(ann)).toEqual(['OLD'])
  })
})
