import type { Seat } from '../../protocol/room'
import type { ReadonlyIsland, ReadonlyOffer } from '../island'
import { at } from '../topology'

export function unansweredSeats({ asked, accepted, declined }: ReadonlyOffer): Seat[] {
  return asked.filter((seat) => !accepted.includes(seat) && !declined.includes(seat))
}

export function unansweredOffer({ offers }: ReadonlyIsland, seat: Seat): ReadonlyOffer | undefined {
  return offers.find((offer) => unansweredSeats(offer).includes(seat))
}

export function awaitedSeats(island: ReadonlyIsland): Seat[] {
  const { order, turn, players, winner } = island
  if (order.length === 0 || winner !== null) return []
  if (turn.phase === 'discard') return order.filter((seat) => at(players, seat).mustDiscard > 0)
  return [turn.seat, ...order.filter((seat) => seat !== turn.seat && unansweredOffer(island, seat))]
}
