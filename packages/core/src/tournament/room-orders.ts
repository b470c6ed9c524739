import type { Order } from '../engine/decisions/orders'
import type { PairedMatch, RoomReport, Tournament } from './tournament'

function orderFor(tournament: Tournament, match: PairedMatch | undefined, report: RoomReport): Order | undefined {
  const { result } = report.match
  const verdict = match?.verdict
  if (verdict && (verdict.isDraw || verdict.winnerId !== null)) {
    const winner = verdict.isDraw ? null : verdict.winnerId === match.playerIds[0] ? 0 : 1
    return result?.winner === winner ? undefined : { type: 'match-ruled', winner }
  }
  // Its round was taken back, its table was paired again, neither player came, or the tournament was stopped.
  const isCalledOff = !match || verdict || tournament.isCutShort
  return isCalledOff && !result && !report.isClosed ? { type: 'room-closed' } : undefined
}

/**
 * What rooms must still be told so that they agree with the tournament. It follows from what is stored, so an order
 * that a crash cut off is simply found again.
 */
export function ordersOwed(tournament: Tournament): { code: string; order: Order }[] {
  const matches = new Map(tournament.rounds.flat().map((match) => [match.code, match]))
  return Object.entries(tournament.reports).flatMap(([code, report]) => {
    const order = orderFor(tournament, matches.get(code), report)
    return order ? { code, order } : []
  })
}
