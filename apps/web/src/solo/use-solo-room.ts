import { useEventListener } from '@vueuse/core'
import { onUnmounted, type Ref, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { reportFault } from '@/components/faults'
import { useGames } from '@/room/game-screens'
import { provideRoomStore, type Restart } from '@/room/store'
import { otherTabs } from './solo-database'
import { findSoloRoom, hostSoloRoom, restartSolo, type SoloRoom } from './solo-rooms'

/** Provides the solo room of that code. */
export function useSoloRoom(code: () => string): {
  failure: Ref<'missing' | 'unreadable' | undefined>
} {
  const store = provideRoomStore()
  const games = useGames()
  const router = useRouter()
  const failure = ref<'missing' | 'unreadable'>()
  let hosted: (Awaited<ReturnType<typeof hostSoloRoom>> & { room: SoloRoom }) | undefined
  let openCount = 0
  let isRestarting = false

  async function restart(how: Restart): Promise<void> {
    if (!hosted || isRestarting) return
    isRestarting = true
    try {
      await router.replace(`/solo/${await restartSolo(hosted.room, how)}`)
    } catch (error) {
      isRestarting = false
      throw error
    }
  }

  function show(seat: number): void {
    const client = hosted?.clients[seat] ?? hosted?.clients[0]
    if (!hosted || !client) return
    store.follow(
      { ...hosted.room, mode: 'solo', heldSeats: [...hosted.clients.keys()], switchSeat: show, restart },
      client,
    )
  }

  async function open(): Promise<void> {
    const attempt = ++openCount
    const room = await findSoloRoom(games, code())
    const next = room && { ...(await hostSoloRoom(room)), room }
    if (attempt !== openCount) return next?.close()
    const previous = hosted
    hosted = next
    isRestarting = false
    failure.value = next ? undefined : 'missing'
    show(previous?.room.code === code() ? (store.seat ?? 0) : (next?.room.ownSeat ?? 0))
    await previous?.close()
  }

  function openOrFail(): void {
    open().catch((error: unknown) => {
      failure.value = 'unreadable'
      reportFault(error)
    })
  }

  watch(code, openOrFail, { immediate: true })
  // With a move in flight there is no need: storage refuses its write, and the host reloads.
  useEventListener(otherTabs, 'message', ({ data }: MessageEvent) => {
    if (data === code() && store.pending.length === 0) openOrFail()
  })
  onUnmounted(() => {
    openCount++
    void hosted?.close()
  })
  return { failure }
}
