import { isTableSignal, type TableSignal } from '@playuniare/core/cards'
import { refAutoReset } from '@vueuse/core'
import type { Ref } from 'vue'
import { defineContext } from '@/platform/context'
import { playSound } from '@/platform/sound'
import { useRoomStore } from '@/room/store'
import type { Place } from '../layout/places'
import { useTable } from '../state/use-table'

type Pointed = Extract<TableSignal, { type: 'pointed' }>
type Dragged = Extract<TableSignal, { type: 'dragged' }>

export interface Pings {
  /** What someone is pointing at. `count` tells one ping from the next. */
  ping: Ref<(Pointed & { by: number; count: number }) | undefined>
  /** Another player's drag in flight. */
  remoteDrag: Ref<(Dragged & { by: number }) | undefined>
  pointAt(place: Place): void
}

const PING_MS = 2000
/** Signals can be lost, so a drag that has gone quiet is let go. */
const DRAG_SILENCE_MS = 4000

export const [providePings, usePings] = defineContext('pings', (): Pings => {
  const store = useRoomStore()
  const { nearSeat } = useTable()
  const ping: Pings['ping'] = refAutoReset(undefined, PING_MS)
  const remoteDrag: Pings['remoteDrag'] = refAutoReset(undefined, DRAG_SILENCE_MS)
  let count = 0

  function show(signal: Pointed, by: number): void {
    ping.value = { ...signal, by, count: count++ }
    playSound('ping')
  }

  store.onSignal(({ seat, signal }) => {
    if (!isTableSignal(signal)) return
    if (signal.type === 'pointed') show(signal, seat)
    else remoteDrag.value = signal.type === 'dragged' ? { ...signal, by: seat } : undefined
  })

  return {
    ping,
    remoteDrag,
    pointAt({ seat, zone, index, card }) {
      const signal: Pointed = { type: 'pointed', seat, zone, index, instanceId: card?.instanceId }
      store.sendSignal(signal)
      show(signal, nearSeat.value)
    },
  }
})
