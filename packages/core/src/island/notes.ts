import type { Seat } from '../protocol/room'
import type { IslandEvent } from './events'
import type { Island, Notes, ReadonlyIsland } from './island'
import { addTo, lacking, listCards, ONE_OF_EACH, type ReadonlyAmounts, total } from './resources'
import { payoutOf, pipsOf } from './rules/production'
import { at, topologyOf } from './topology'

// A player's `notes` follow from public events alone, even in a view that saw more, so every view has the same.

/** Bots offer no more cards than this, and the limit keeps a list of failed offers short. */
const MAX_NOTED_CARDS = 3

export function termsKey({ give, get }: { give: ReadonlyAmounts; get: ReadonlyAmounts }): string {
  return `${listCards(give).join('+')}>${listCards(get).join('+')}`
}

/** Notes cards that a seat got, or with a negative `times` gave up, in plain sight. */
export function noteCards(notes: Notes, cards: ReadonlyAmounts, times: number): void {
  if (times > 0) addTo(notes.surelyHeld, cards, times)
  else notes.surelyHeld = lacking(cards, notes.surelyHeld)
}

function noteRoll(island: Island, roll: number): void {
  for (const { index, corners } of topologyOf(island).tiles) {
    const number = island.board?.tiles[index]?.number ?? null
    for (const corner of corners) {
      const building = island.buildings[corner.index]
      if (!building) continue
      const { notes } = at(island.players, building.seat)
      const count = payoutOf(building)
      notes.dueShares += pipsOf(number) * count
      if (number === roll) notes.rolled += count
      if (number === roll && index === island.robber) notes.blocked += count
    }
  }
}

/** Call it before the event changes the island. */
export function takeNotes(island: Island, event: IslandEvent): void {
  const notesOf = (seat: Seat): Notes => at(island.players, seat).notes
  switch (event.type) {
    case 'dice-rolled':
      return noteRoll(island, event.dice[0] + event.dice[1])
    case 'cards-discarded':
      notesOf(event.seat).discarded += total(event.cards)
      return
    case 'card-stolen':
      notesOf(event.seat).stole++
      notesOf(event.victim).lost++
      // It may have been any of them.
      return noteCards(notesOf(event.victim), ONE_OF_EACH, -1)
    case 'bank-traded':
      notesOf(event.seat).bankTrades++
      return
    case 'trade-offered': {
      const { seat, give, get, anyCard } = event.offer
      const { failedOffers } = notesOf(seat)
      const key = termsKey(event.offer)
      if (!anyCard && total(give) + total(get) <= MAX_NOTED_CARDS && !failedOffers.includes(key)) failedOffers.push(key)
      return
    }
    case 'players-traded': {
      const maker = notesOf(event.seat)
      maker.failedOffers = maker.failedOffers.filter((key) => key !== termsKey(event))
      maker.trades++
      notesOf(event.partner).trades++
    }
  }
}

/** The cards of a hand that an onlooker cannot name. */
export function unsureCount({ players }: ReadonlyIsland, seat: Seat): number {
  const { handSize, notes } = at(players, seat)
  return handSize - total(notes.surelyHeld)
}

/** How many more cards a player's numbers brought up than the odds would have it. */
export function luckOf({ rolled, dueShares }: Pick<Notes, 'rolled' | 'dueShares'>): number {
  return Math.round(rolled - dueShares / 36)
}
