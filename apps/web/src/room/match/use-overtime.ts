import type { Seat } from '@playuniare/core/engine'
import { leaderBy, overtimeTurnsLeft } from '@playuniare/core/protocol'
import { computed, type ComputedRef } from 'vue'
import { useRoomClock, useRoomStore } from '../store'

export interface Overtime {
  /** How many turns may still begin. Negative once the last has ended. */
  turnsLeft: number
  tiebreaks: { name: string; figures: number[] }[]
  /** Whom the tiebreaks name: one seat, or none for a draw. */
  winners: Seat[]
}

/** Where the running game stands once time has been called on it. */
export function useOvertime(): ComputedRef<Overtime | undefined> {
  const store = useRoomStore()
  const now = useRoomClock()
  return computed(() => {
    const overtime = store.room?.match?.overtime
    const matches = store.source?.game.matches
    if (!overtime || !matches) return undefined
    const tiebreaks = matches.tiebreaksOf(store.view)
    const leader = leaderBy(...tiebreaks.map(({ figures }) => figures))
    return {
      turnsLeft: overtimeTurnsLeft(overtime, matches.turnOf(store.view), now.value),
      tiebreaks,
      winners: leader === null ? [] : [leader],
    }
  })
}
