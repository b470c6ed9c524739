import type { Decision } from '../../engine/game'
import type { IslandEvent } from '../events'
import type { Phase, ReadonlyIsland } from '../island'

/** A decision, with the island, which stays current as events are emitted. */
export interface IslandDecision extends Decision<IslandEvent> {
  island: ReadonlyIsland
}

/** Each new step of a turn gets at least this long, so that a 7 at the last second can still be played. */
export const STEP_SECONDS = 20

export function deadlineAfter({ island, now }: IslandDecision, seconds = island.options.turnSeconds): number | null {
  return island.options.turnSeconds === null || seconds === null ? null : now + seconds * 1000
}

export function changePhase(decision: IslandDecision, phase: Phase, freeRoads = 0): undefined {
  const soonest = deadlineAfter(decision, STEP_SECONDS)
  const deadline = soonest && Math.max(soonest, decision.island.turn.deadline ?? 0)
  decision.emit({ type: 'phase-changed', phase, freeRoads, deadline })
}

/** After a knight or free roads, the turn goes on from before or after its roll. */
export function resumeTurn(decision: IslandDecision): undefined {
  changePhase(decision, decision.island.turn.dice ? 'main' : 'roll')
}

/** An acceptance vouches for cards, so every offer ends when cards move between players. */
export function closeOffers({ island, emit }: IslandDecision): void {
  for (const { offerId } of island.offers) emit({ type: 'offer-closed', offerId })
}
