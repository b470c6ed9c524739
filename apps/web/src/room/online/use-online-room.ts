import { RoomClient, socketLink } from '@playuniare/client'
import { seatOf } from '@playuniare/core/engine'
import type { Role, RoomSummary } from '@playuniare/core/protocol'
import { useEventListener } from '@vueuse/core'
import { onUnmounted, watch } from 'vue'
import { z } from 'zod'
import { showToast } from '@/components/toasts'
import { useStored } from '@/platform/stored'
import { usePlayerStore } from '@/player/store'
import { useGames } from '../game-screens'
import { useRoomText } from '../locales/room'
import { useRoomStore } from '../store'
import { quickStarts } from './seat-wishes'
import { keepUnanswered, unansweredSchema } from './unanswered-commands'

/**
 * Holds the page's connection to a room on the server. `enter` resolves once the room is on screen, and rejects with the
 * reason if it is turned away. `onTurnedAway` hears of a refusal that comes later.
 */
export function useOnlineRoom(handlers: { onSit(): void; onTurnedAway(): void }): {
  enter(summary: RoomSummary, role: Role): Promise<void>
  leave(): void
} {
  const store = useRoomStore()
  const player = usePlayerStore()
  const games = useGames()
  const { t } = useRoomText()
  const unanswered = useStored('unanswered', unansweredSchema, [])
  const claimedCode = useStored('claimed-code', z.string().nullable(), null, 'tab')
  let client: RoomClient | undefined
  let stopKeeping: (() => void) | undefined
  let isMounted = true

  function hangUp(): void {
    stopKeeping?.()
    client?.close()
  }

  function leave(): void {
    store.close()
    hangUp()
  }

  async function enter({ code, game: gameId }: RoomSummary, role: Role): Promise<void> {
    const [loaded, { token, playerId }] = await Promise.all([games.load(gameId), player.signIn()])
    if (!isMounted) return
    hangUp()
    const next = (client = new RoomClient(loaded.game, socketLink({ url: location.origin, token, code, role })))
    // A request for a bot's seat may have been granted while this page was closed.
    next.on('snapshot', ({ room, seat }) => {
      if (seat === null && claimedCode.value === code && seatOf(room, playerId) !== null) handlers.onSit()
    })
    await next.until()
    store.follow({ ...loaded, mode: 'online', playerId, sit: handlers.onSit }, next)
    // A spectator may get a seat later, or never.
    next
      .until(({ seat }) => seat !== null)
      .then(
        () => settleIn(next, playerId),
        () => undefined,
      )
  }

  function settleIn(seated: RoomClient, playerId: string): void {
    const { room, view, seat, source } = store
    const { dropped, stop } = keepUnanswered(seated, unanswered, playerId)
    stopKeeping = stop
    claimedCode.value = null
    if (dropped.length > 0) showToast(t('connection.dropped', { count: dropped.length }), { tone: 'danger' })
    if (room?.status === 'lobby' && seat !== null) {
      const opening = [...(source?.screens.lobbyOpening?.(view, seat) ?? []), ...(quickStarts.get(room.code) ?? [])]
      quickStarts.delete(room.code)
      for (const command of opening) void store.send(command)
    }
    announceName()
  }

  function announceName(): void {
    const { name, hasChosenName } = player
    // After the browser's storage is wiped, the name is unknown until the cookie has signed the player in again.
    if (!hasChosenName) return
    if (store.seat !== null && store.room?.seats[store.seat]?.name !== name)
      void store.send({ type: 'player-renamed', name })
  }

  watch(
    () => store.room?.requests.some(({ kind, playerId }) => kind === 'claim' && playerId === player.playerId),
    (isClaiming) => isClaiming && (claimedCode.value = store.room?.code ?? null),
  )
  watch(
    () => store.connection,
    (connection) => connection === 'refused' && handlers.onTurnedAway(),
  )
  watch(() => player.name, announceName)
  // A phone suspends a background tab, and its socket may have died unnoticed.
  useEventListener(document, 'visibilitychange', () => document.hidden || client?.resync())
  useEventListener('online', () => client?.resync())
  onUnmounted(() => {
    isMounted = false
    leave()
  })
  return { enter, leave }
}
