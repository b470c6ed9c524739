import {
  amounts,
  checkPurchase,
  isOnOffer,
  only,
  partnersOf,
  type Purchase,
  PURCHASES,
  type Resource,
} from '@playuniare/core/island'
import { useTimeoutFn } from '@vueuse/core'
import { random } from 'es-toolkit'
import { computed, type ComputedRef, watch } from 'vue'
import { showToast } from '@/components/toasts'
import { useRoomStore } from '@/room/store'
import { useIslandText } from './locales/island'
import { useIsland } from './use-island'
import { usePlacing } from './use-placing'

/** It varies as a person's would, or the others could tell from a pass that the hand buys nothing. */
const passingDelayMs = (): number => random(500, 2000)

export interface Moves {
  /** The step that moves the turn on. */
  next: ComputedRef<'roll' | 'endTurn' | undefined>
  canTrade: ComputedRef<boolean>
  /** Why not, in words; undefined if it can be bought. */
  obstacleTo(purchase: Purchase): string | undefined
  buy(purchase: Purchase): void
  /** Opens the trade sheet. With a card from the hand, it starts afresh from giving that. */
  trade(given?: Resource): void
  moveOn(): void
}

/** The turn's main moves, for the buttons and the keys alike. */
export function useMoves(): Moves {
  const { t, lookUp } = useIslandText()
  const store = useRoomStore()
  const { island, ownSeat, sheet, draft, send } = useIsland()
  const { wished } = usePlacing()
  const next = computed(() => {
    const { seat, phase } = island.value.turn
    if (seat !== ownSeat.value) return undefined
    return phase === 'roll' ? 'roll' : phase === 'main' || phase === 'building' ? 'endTurn' : undefined
  })
  /** A bot's turn is over too soon to compose an offer. It waits only for answers to its own. */
  const canTrade = computed(() => {
    const [{ turn }, seat] = [island.value, ownSeat.value]
    if (seat === undefined || turn.phase !== 'main') return false
    return seat === turn.seat || (!store.room?.seats[turn.seat]?.bot && partnersOf(island.value, seat).length > 0)
  })

  function obstacleTo(purchase: Purchase): string | undefined {
    const seat = ownSeat.value
    if (seat === undefined) return t('refusals.not-your-turn')
    const refusal = checkPurchase(island.value, seat, purchase)
    if (refusal) return lookUp(`refusals.${refusal.reason}`) ?? refusal.message
    return isOnOffer(island.value, seat, purchase) ? undefined : t('refusals.no-site')
  }

  return {
    next,
    canTrade,
    obstacleTo,
    buy(purchase) {
      const obstacle = obstacleTo(purchase)
      if (obstacle) showToast(obstacle)
      else if (purchase === 'card') void send({ type: 'card-bought' })
      else wished.value = wished.value === purchase ? undefined : purchase
    },
    trade(given) {
      // The picks of an earlier counter are kept, but are now put to everyone.
      draft.value = given ? { give: only(given), get: amounts() } : { ...draft.value, to: undefined }
      sheet.value = 'trade'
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

/** In the building phase, passes for a player who can buy nothing. */
export function useAutomaticPass(): void {
  const store = useRoomStore()
  const { island } = useIsland()
  const { next, obstacleTo, moveOn } = useMoves()
  const { start, stop } = useTimeoutFn(moveOn, passingDelayMs, { immediate: false })
  watch(
    () =>
      island.value.turn.phase === 'building' && next.value && store.pending.length === 0 && PURCHASES.every(obstacleTo),
    (isIdle) => (isIdle ? start() : stop()),
    { immediate: true },
  )
}
