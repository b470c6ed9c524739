import { checkPurchase, type Purchase, sitesFor } from '@playuniare/core/island'
import { computed, type ComputedRef } from 'vue'
import { showToast } from '@/components/toasts'
import { useIslandText } from './locales/island'
import { useIsland } from './use-island'
import { usePlacing } from './use-placing'

export const PURCHASES: Purchase[] = ['road', 'settlement', 'city', 'card']

export interface Moves {
  /** The step that moves the turn on. */
  next: ComputedRef<'roll' | 'endTurn' | undefined>
  canTrade: ComputedRef<boolean>
  /** Why not, in words; undefined if it can be bought. */
  obstacleTo(purchase: Purchase): string | undefined
  buy(purchase: Purchase): void
  moveOn(): void
}

/** The turn's main moves, for the buttons and the keys alike. */
export function useMoves(): Moves {
  const { t, lookUp } = useIslandText()
  const { island, ownSeat, send } = useIsland()
  const { wished } = usePlacing()
  const next = computed(() => {
    const { seat, phase } = island.value.turn
    return seat !== ownSeat.value ? undefined : phase === 'roll' ? 'roll' : phase === 'main' ? 'endTurn' : undefined
  })

  function obstacleTo(purchase: Purchase): string | undefined {
    const seat = ownSeat.value
    if (seat === undefined) return t('refusals.not-your-turn')
    const refusal = checkPurchase(island.value, seat, purchase)
    if (refusal) return lookUp(`refusals.${refusal.reason}`) ?? refusal.message
    return purchase !== 'card' && sitesFor(island.value, seat, purchase).length === 0
      ? t('refusals.no-site')
      : undefined
  }

  return {
    next,
    canTrade: computed(() => ownSeat.value !== undefined && island.value.turn.phase === 'main'),
    obstacleTo,
    buy(purchase) {
      const obstacle = obstacleTo(purchase)
      if (obstacle) showToast(obstacle)
      else if (purchase === 'card') void send({ type: 'card-bought' })
      else wished.value = wished.value === purchase ? undefined : purchase
    },
    moveOn() {
      if (next.value)
        void send(
          next.value === 'roll'
            ? { type: 'dice-rolled' }
            : { type: 'turn-ended', turnNumber: island.value.turn.number },
        )
    },
  }
}
