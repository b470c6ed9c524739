import { type Ping, signalSchema } from '@playuniare/core/dungeon'
import { type Ref, shallowRef } from 'vue'
import { defineContext } from '@/platform/context'
import { playSound } from '@/platform/sound'
import { useRoomStore } from '@/room/store'

const SHOWN_MS = 4000

interface Pings {
  /** Each seat's latest, for a few seconds. */
  pings: Ref<(Ping & { seat: number })[]>
  ping(word: Omit<Ping, 'type'>): void
}

export const [providePings, usePings] = defineContext('pings', (): Pings => {
  const store = useRoomStore()
  const pings: Pings['pings'] = shallowRef([])

  function show(ping: Ping, seat: number): void {
    const shown = { ...ping, seat }
    pings.value = [...pings.value.filter((other) => other.seat !== seat), shown]
    setTimeout(() => (pings.value = pings.value.filter((other) => other !== shown)), SHOWN_MS)
    playSound('ping')
  }

  store.onSignal(({ seat, signal }) => {
    const { data } = signalSchema.safeParse(signal)
    if (data) show(data, seat)
  })
  return {
    pings,
    ping(word) {
      const signal: Ping = { type: 'pinged', ...word }
      store.sendSignal(signal)
      if (store.seat !== null) show(signal, store.seat)
    },
  }
})
