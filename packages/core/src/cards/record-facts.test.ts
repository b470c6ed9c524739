import { expect, it } from 'vitest'
import { readRecordFacts } from '../engine/record-facts'
import { testRoom } from '../engine/testing/test-room'
import { cardsGame } from './game'
import { differentCards } from './testing/dealt-table'

const entry = (cardNumber: string, count: number) => ({ cardNumber, imageFileName: 'card.png', count })

/** Ann plays ANN cards in seat 0, and Bob his deck in seat 1. */
async function dealtGame({ bobsDeck = differentCards('BOB'), firstPlayer = 1 } = {}) {
  const decks = { anns: differentCards('ANN'), bobs: bobsDeck }
  const room = testRoom(cardsGame, { options: { firstPlayer }, resolve: ({ id }) => decks[id] })
  const [ann, bob] = [await room.join('ann'), await room.join('bob')]
  async function play(player, command) {
    const ack = await player.send(command)
    expect(ack).toMatchObject({ ok: true })
    return ack
  }
  await play(ann, { type: 'deck-selected', deckId: 'anns' })
  await play(bob, { type: 'deck-selected', deckId: 'bobs' })
  await play(ann, { type: 'player-readied', isReady: true })
  const { seq: startSeq } = await play(bob, { type: 'player-readied', isReady: true })
  const factsOf = (viewer: number, log = room.storage) =>
    readRecordFacts(cardsGame, log, { startSeq, endSeq: room.live().seq, viewer })
  const bobsHand = () => bob.view.seats[1].zones.hand
  const bobPlays = (fields = {}, card = bobsHand()[0]) =>
    play(bob, { type: 'card-moved', instanceId: card.instanceId, zone: 'frontLine', ...fields })
  return {
    ...room,
    ann,
    bob,
    play,
    factsOf,
    bobsHand,
    bobPlays,
    titleForAnn: async () => (await factsOf(0)).opponentTitle,
  }
}

async function playingGame(setup?) {
  const game = await dealtGame(setup)
  for (const player of [game.bob, game.ann]) await game.play(player, { type: 'hand-kept' })
  return game
}

it('gives each player their own deck and side, the title that they saw, and the turns', async () => {
  const { ann, bob, play, bobPlays, factsOf } = await playingGame()
  await bobPlays()
  await play(bob, { type: 'turn-ended', turnNumber: 1 })
  await play(ann, { type: 'turn-ended', turnNumber: 2 })
  await play(ann, { type: 'game-conceded' })
  expect([await factsOf(0), await factsOf(1)]).toEqual([
    { deckName: 'ANN deck', deckId: 'anns', opponentTitle: 'BOB', isFirst: false, turnCount: 3 },
    { deckName: 'BOB deck', deckId: 'bobs', opponentTitle: null, isFirst: true, turnCount: 3 },
  ])
})

it('knows no title, side or turn after a concession before the first player is chosen', async () => {
  const { bob, play, factsOf } = await dealtGame({ firstPlayer: 'toss-choice' })
  await play(bob, { type: 'game-conceded' })
  expect(await factsOf(0)).toMatchObject({ deckName: 'ANN deck', opponentTitle: null, isFirst: null, turnCount: 0 })
})

it('learns nothing from plain AP cards, draws, looks or face-down cards', async () => {
  const { bob, play, bobPlays, titleForAnn } = await playingGame()
  await play(bob, { type: 'turn-started', turnNumber: 1 })
  await play(bob, { type: 'card-drawn' })
  await bobPlays({ isFaceUp: false })
  await play(bob, { type: 'look-started', kind: 'search' })
  await play(bob, { type: 'game-conceded' })
  expect(await titleForAnn()).toBeNull()
})

it('remembers a hand that was shown and hidden again', async () => {
  const { bob, play, titleForAnn } = await playingGame()
  for (const isShown of [true, false]) await play(bob, { type: 'hand-shown', isShown })
  expect(await titleForAnn()).toBe('BOB')
})

it('keeps a seen card through an undo, and takes the turn back', async () => {
  const { ann, bob, play, bobPlays, factsOf } = await playingGame()
  const { seq: fromSeq } = await bobPlays()
  await play(bob, { type: 'turn-ended', turnNumber: 1 })
  const { seq: requestId } = await play(bob, { type: 'undo-requested', fromSeq })
  await play(ann, { type: 'request-answered', requestId, isAccepted: true })
  expect(await factsOf(0)).toMatchObject({ opponentTitle: 'BOB', turnCount: 1 })
})

it('goes by an AP card only until another card is seen', async () => {
  const bobsDeck = { ...differentCards('BOB'), actionPointCards: [entry('T01/HTR-1-AP01', 3)] }
  const { bob, play, bobPlays, titleForAnn } = await playingGame({ bobsDeck })
  expect(await titleForAnn()).toBeNull()
  await play(bob, { type: 'turn-started', turnNumber: 1 })
  expect(await titleForAnn()).toBe('HTR')
  await bobPlays()
  expect(await titleForAnn()).toBe('BOB')
})

it('names a mixed deck after most of the cards that were seen, not of those that it holds', async () => {
  const cards = [...differentCards('FEW', 2).cards, ...differentCards('BOB', 5).cards]
  const { bobsHand, bobPlays, titleForAnn } = await playingGame({ bobsDeck: { name: '', cards, actionPointCards: [] } })
  const held = (title: string) => bobsHand().filter(({ cardNumber }) => cardNumber.includes(title))
  for (const card of [held('BOB')[0], ...held('FEW')]) await bobPlays({}, card)
  expect(await titleForAnn()).toBe('FEW')
})

it('stops at the end of its game, though the log goes on into a rematch', async () => {
  const { ann, bob, play, factsOf } = await playingGame()
  await play(ann, { type: 'game-conceded' })
  for (const player of [ann, bob]) await play(player, { type: 'rematch-requested' })
  expect(await factsOf(0)).toMatchObject({ isFirst: false, turnCount: 1 })
})

it.each([1, 2])('refuses a log that lacks entry %i from its end', async (fromEnd) => {
  const { storage, live, factsOf } = await playingGame()
  const lostSeq = live().seq + 1 - fromEnd
  const readEntries = async (...range) => (await storage.readEntries(...range)).filter(({ seq }) => seq !== lostSeq)
  await expect(factsOf(0, { ...storage, readEntries })).rejects.toThrow(/The log (lacks|ends at) entry/)
})
