import { isDeepStrictEqual } from 'node:util'
import { expect } from 'vitest'
import { describeLaws } from '../engine/testing/laws'
import { cardsGame } from './game'
import { cardsBeneath } from './line-layout'
import { predict } from './predict'
import { canRead } from './readers'
import { lookedAt } from './table'
import { differentCards } from './testing/dealt-table'
import { someCommand, someSignal } from './testing/random-play'
import { isHiddenZone, isLine, ZONES } from './zones'

const decks = [differentCards('ANN', 40), differentCards('BOB', 40)]

const everyCard = (table) =>
  table.seats.flatMap((side, seat) =>
    ZONES.flatMap((zone) => side.zones[zone].map((card) => ({ side, seat, zone, card }))),
  )

// The rules of who sees what, stated apart from the code under test.
function isInSight({ side, seat, zone, card }, viewer) {
  if (card.isFaceUp) return true
  if (card.coveredBy !== undefined) return viewer === seat
  if (zone === 'hand')
    return viewer === seat || side.isHandShown || (viewer === 'spectator' && side.handGuests.length > 0)
  return (
    viewer === seat &&
    side.look !== null &&
    card.readers !== 0 &&
    zone === (side.look.kind === 'life' ? 'life' : 'deck')
  )
}

/** Only the server knows the new id of a card that enters a hidden zone, and the face of one that its owner never saw. */
function allowForServer(predicted, before, seat) {
  const oldIds = new Set(everyCard(before).map(({ card }) => card?.instanceId))
  const anyText = expect.any(String)
  for (const { card } of everyCard(predicted).filter(({ card }) => card)) {
    if (!oldIds.has(card.instanceId)) card.instanceId = anyText
    if (!card.cardNumber && canRead(card.readers, seat))
      Object.assign(card, { cardNumber: anyText, imageFileName: anyText })
  }
  return predicted
}

describeLaws(cardsGame, {
  options: (seed) => ({ firstPlayer: seed % 2 === 0 ? 'toss' : 'toss-choice' }),
  resolve: ({ id }) => decks[id],
  opening: (seat) => [{ type: 'deck-selected', deckId: String(seat) }],
  someCommand,
  someSignal,
  predict(view, seat, command) {
    const predicted = predict(view, seat, [command])
    return isDeepStrictEqual(predicted, view) ? undefined : allowForServer(predicted, view, seat)
  },

  noteKnown(table, viewer, known) {
    for (const place of everyCard(table)) if (isInSight(place, viewer)) known.add(place.card.cardNumber)
  },

  alterUnknown(table, viewer, known) {
    for (const { card } of everyCard(table)) {
      if (!known.has(card.cardNumber)) Object.assign(card, { cardNumber: 'OTHER-1-001', imageFileName: 'other.png' })
    }
    table.seats.forEach((side, seat) => {
      if (seat !== viewer) side.deck = differentCards('OTHER', 3)
    })
  },

  secretsOf: (table, viewer) =>
    everyCard(table)
      .filter((place) => isHiddenZone(place.zone) && !isInSight(place, viewer))
      .map(({ card }) => card.instanceId),

  expectConserved(table) {
    const places = everyCard(table)
    expect(new Set(places.map(({ card }) => card.instanceId)).size).toBe(places.length)
    expect(places.filter(({ card, zone, side }) => card.zone !== zone || card.ownerId !== side.ownerId)).toEqual([])
    table.seats.forEach((side, seat) => {
      const owned = [...decks[seat].cards.map((card) => card.cardNumber), ...Array(side.actionPointsAdded).fill('AP')]
      const found = places.filter((place) => place.seat === seat).map(({ card }) => card.cardNumber)
      expect(found.sort().join()).toBe(owned.sort().join())
      expect(side.look?.count ?? 0).toBe(lookedAt(side, seat).length)
    })
    // Every card is in exactly one stack, so none is hidden beneath a card that has gone.
    const stacks = places
      .filter(({ card }) => !card.coveredBy)
      .map(({ side, card }) => [...cardsBeneath(side, card), card])
    expect(stacks.flat().length).toBe(places.length)
    expect(stacks.filter((stack) => stack.some((card, order) => card.stackOrder !== order))).toEqual([])
    expect(stacks.filter((stack) => stack.length > 1 && !isLine(stack[0].zone))).toEqual([])
  },
})
