import type { Turn } from '../../engine/game'
import type { IslandEvent } from '../events'
import type { Phase, ReadonlyIsland } from '../island'

/** A seat's turn to act, with the island, which stays current as events are emitted. */
export interface IslandTurn extends Turn<IslandEvent> {
  island: ReadonlyIsland
}

/** Each new step of a turn gets at least this long, so that a 7 at the last second can still be played. */
const STEP_SECONDS = 20

export function deadlineAfter({ island, now }: IslandTurn, seconds = island.options.turnSeconds): number | null {
  return island.options.turnSeconds === null || seconds === null ? null : now + seconds * 1000
}

export function changePhase(turn: IslandTurn, phase: Phase, freeRoads = 0): undefined {
  const soonest = deadlineAfter(turn, STEP_SECONDS)
  const deadline = soonest && Math.max(soonest, turn.island.turn.deadline ?? 0)
  turn.emit({ type: 'phase-changed', phase, freeRoads, deadline })
}

/** After a knight or free roads, the turn goes on from before or after its roll. */
export function resumeTurn(turn: IslandTurn): undefined {
  changePhase(turn, turn.island.turn.dice ? 'main' : 'roll')
}

/** An acceptance vouches for cards, so every offer ends when cards move between players. */
export function closeOffers({ island, emit }: IslandTurn): void {
  for (const { offerId } of island.offers) emit({ type: 'offer-closed', offerId })
}
