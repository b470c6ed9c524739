import { RoomClient, socketLink } from '@playuniare/client'
import type { Role, RoomSummary } from '@playuniare/core/protocol'
import { useEventListener } from '@vueuse/core'
import { onUnmounted, watch } from 'vue'
import { useStored } from '@/browser/stored'
import { showToast } from '@/components/ui/toasts'
import { loadGameWithScreens } from '@/games'
import { useRoomText } from '@/locales/room'
import { usePlayerStore } from '@/stores/player'
import { useRoomStore } from '@/stores/room'
import { keepUnanswered, unansweredSchema } from './unanswered-commands'

/**
 * Holds the page's line to a room on the server. `enter` resolves once the room is on screen, and rejects with the
 * reason if it is turned away. `onTurnedAway` hears of a refusal that comes later.
 */
export function useOnlineRoom(handlers: { onSit(): void; onTurnedAway(): void }): {
  enter(summary: RoomSummary, role: Role): Promise<void>
} {
  const store = useRoomStore()
  const player = usePlayerStore()
  const { t } = useRoomText()
  const unanswered = useStored('unanswered', unansweredSchema, [])
  let client: RoomClient | undefined
  let stopKeeping: (() => void) | undefined
  let isMounted = true

  function hangUp(): void {
    stopKeeping?.()
    client?.close()
  }

  async function enter({ code, game: gameId }: RoomSummary, role: Role): Promise<void> {
    const [loaded, { token, playerId }] = await Promise.all([loadGameWithScreens(gameId), player.signIn()])
    if (!isMounted) return
    hangUp()
    const next = (client = new RoomClient(loaded.game, socketLink({ url: location.origin, token, code, role })))
    const { room, view, seat } = await next.until()
    store.follow({ ...loaded, mode: 'online', sit: handlers.onSit }, next)
    if (seat === null) return
    const { dropped, stop } = keepUnanswered(next, unanswered, playerId)
    stopKeeping = stop
    if (dropped.length > 0) showToast(t('connection.dropped', { count: dropped.length }), { tone: 'danger' })
    if (room.status === 'lobby') for (const command of loaded.screens.lobbyOpening(view, seat)) void next.send(command)
  }

  watch(
    () => store.connection,
    (connection) => connection === 'refused' && handlers.onTurnedAway(),
  )
  watch(
    () => player.name,
    (name) => {
      if (store.seat !== null && store.nameOf(store.seat) !== name) void store.send({ type: 'player-renamed', name })
    },
  )
  // A phone suspends a background tab, and its socket may have died unnoticed.
  useEventListener(document, 'visibilitychange', () => document.hidden || client?.resync())
  useEventListener('online', () => client?.resync())
  onUnmounted(() => {
    isMounted = false
    store.close()
    hangUp()
  })
  return { enter }
}
