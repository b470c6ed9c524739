import { isRoomEvent, type RoomEvent } from '@playuniare/core/engine'
import { useDocumentVisibility } from '@vueuse/core'
import { computed, watch } from 'vue'
import { showToast } from '@/components/toasts'
import { playSound } from '@/platform/sound'
import { usePageTitle } from '@/platform/use-page-title'
import { useRoomText } from './locales/room'
import { useChat } from './log/chat'
import { describeOutcome } from './log/describe-room-event'
import { useRoomStore } from './store'

/** Tells a player who is looking elsewhere what needs them: by sound, by toast and in the tab's title. */
export function useRoomAlerts(): void {
  const store = useRoomStore()
  const chat = useChat()
  const { t } = useRoomText()
  const visibility = useDocumentVisibility()

  const isAwaited = computed(() => {
    const { source, view, seat, canAct, mode } = store
    return mode === 'online' && canAct && seat !== null && (source?.game.status(view).awaited.includes(seat) ?? false)
  })
  const isAsked = computed(() =>
    store.room?.requests.some(({ awaited }) => awaited.some((seat) => seat === store.seat)),
  )

  usePageTitle(() => {
    const call = isAsked.value ? t('title.asked') : isAwaited.value ? t('title.yourTurn') : undefined
    const place = t(`title.${store.mode}`, { code: store.room?.code ?? '' })
    return visibility.value === 'hidden' && call ? `● ${call}` : place
  })
  watch(isAwaited, (isNowAwaited) => isNowAwaited && playSound('turn'))

  function alertTo(event: RoomEvent): void {
    const isOwn = 'seat' in event && event.seat === store.seat
    if (event.type === 'chat-sent' && !isOwn) {
      playSound('chat')
      if (chat.isLogVisible) return
      chat.unreadCount++
      showToast(`${event.name}: ${event.text}`)
    }
    if (event.type === 'seat-taken' || (event.type === 'request-opened' && isAsked.value)) playSound('notice')
    if (event.type === 'time-called') playSound('notice')
    if (event.type === 'seat-left' && event.wasRemoved && isOwn) showToast(t('lobby.wasRemoved'))
    if (event.type === 'request-closed' && (event.outcome === 'lapsed' || (event.outcome === 'declined' && !isOwn))) {
      showToast(describeOutcome(event, store.nameOf))
    }
    if (event.type === 'game-ended' && event.result.winners.length > 0 && store.seat !== null) {
      playSound(event.result.winners.includes(store.seat) ? 'win' : 'lose')
    }
  }

  store.onEntry(({ events }) => store.mode === 'online' && events.filter(isRoomEvent).forEach(alertTo))
}
