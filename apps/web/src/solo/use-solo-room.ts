import { useEventListener } from '@vueuse/core'
import { onUnmounted, type Ref, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { reportFault } from '@/browser/faults'
import { useRoomStore } from '@/stores/room'
import { findSoloRoom, hostSoloRoom, restartSolo, type SoloRoom } from './solo-rooms'

/** Keeps the solo room that the address names on screen, seen from the seat that it names. */
export function useSoloRoom(address: { code: string; seat: number }): {
  failure: Ref<'missing' | 'unreadable' | undefined>
} {
  const store = useRoomStore()
  const router = useRouter()
  const failure = ref<'missing' | 'unreadable'>()
  const otherTabs = new BroadcastChannel('playuniare-solo')
  let hosted: (Awaited<ReturnType<typeof hostSoloRoom>> & { room: SoloRoom }) | undefined
  let openCount = 0
  let isRestarting = false

  async function restart({ shouldStart }: { shouldStart: boolean }): Promise<void> {
    if (!hosted || isRestarting) return
    isRestarting = true
    try {
      await router.replace({ params: { code: await restartSolo(hosted.room, shouldStart) } })
    } catch (error) {
      isRestarting = false
      throw error
    }
  }

  function show(seat: number): void {
    const client = hosted?.clients[seat] ?? hosted?.clients[0]
    if (!hosted || !client) return
    const switchSeat = (other: number): void => {
      show(other)
      void router.replace({ query: other === 0 ? {} : { seat: other } })
    }
    store.follow({ ...hosted.room, mode: 'solo', heldSeats: [...hosted.clients.keys()], switchSeat, restart }, client)
  }

  async function open(): Promise<void> {
    const attempt = ++openCount
    const room = await findSoloRoom(address.code)
    const next = room && { ...(await hostSoloRoom(room)), room }
    if (attempt !== openCount) return next?.close()
    const previous = hosted
    hosted = next
    isRestarting = false
    failure.value = next ? undefined : 'missing'
    next?.clients[0]?.on('entry', () => otherTabs.postMessage(next.room.code))
    show(previous?.room.code === address.code ? (store.seat ?? 0) : address.seat)
    await previous?.close()
  }

  function openOrFail(): void {
    open().catch((error: unknown) => {
      failure.value = 'unreadable'
      reportFault(error)
    })
  }

  watch(() => address.code, openOrFail, { immediate: true })
  // With a move in flight there is no need: its write meets the fence, and the host reloads.
  useEventListener(otherTabs, 'message', ({ data }: MessageEvent) => {
    if (data === address.code && store.pending.length === 0) openOrFail()
  })
  onUnmounted(() => {
    openCount++
    store.close()
    void hosted?.close()
    otherTabs.close()
  })
  return { failure }
}
