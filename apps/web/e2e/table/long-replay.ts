import { cardsGame } from '@playuniare/core/cards'
import { findSampleDeck } from '@playuniare/core/decks'
import { buildReplay, seededRandom } from '@playuniare/core/engine'
import { someCommand } from '../../../../packages/core/src/cards/testing/random-play'
import { testRoom } from '../../../../packages/core/src/engine/testing/test-room'

/** The file of a seeded game of random commands, which leave stacks, marks and open cards all over the table. */
export async function longReplay(commandCount: number) {
  const room = testRoom(cardsGame, { resolve: ({ id }) => findSampleDeck(id) })
  const players = [await room.join('Mina'), await room.join('Joon')]
  for (const [seat, player] of players.entries()) {
    await player.send({ type: 'deck-selected', deckId: `sample-${seat + 1}` })
    await player.send({ type: 'player-readied', isReady: true })
  }
  const startSeq = players[0].room.statusSeq
  const random = seededRandom(1)
  while (players[0].seq < startSeq + commandCount) {
    const seat = random.below(2)
    const { view } = players[seat]
    const command = someCommand(view, seat, random)
    // Left to chance, the lines would soon hold far more cards than any real game.
    const isCrowding =
      (view.seats[seat].zones[command.zone]?.length ?? 0) > 5 && !['deck', 'sideline'].includes(command.zone)
    if (!isCrowding) await players[seat].send(command)
  }
  return JSON.stringify(await buildReplay(cardsGame, room.storage, { startSeq, endSeq: players[0].seq, viewer: 0 }))
}
