import { isAbandoned } from '@playuniare/core/engine'
import { computed, type ComputedRef } from 'vue'
import { useRouter } from 'vue-router'
import { askToConfirm } from '@/components/confirmation'
import { useRoomText } from '../locales/room'
import { useRoomClock, useRoomStore } from '../store'

interface Endings {
  /** The others have been away for long enough. */
  canClose: ComputedRef<boolean>
  concede(): Promise<void>
  closeGame(): Promise<void>
  /** Gives the seat up, unless a game is running, and goes home. */
  leave(): Promise<void>
}

/** The ways out of a game and of a room. */
export function useEndings(): Endings {
  const store = useRoomStore()
  const router = useRouter()
  const now = useRoomClock()
  const { t } = useRoomText()

  const canClose = computed(() => {
    const { room, seat, presence, mode, canAct } = store
    return (
      mode === 'online' && canAct && !!room && seat !== null && isAbandoned(room, presence.awaySince, seat, now.value)
    )
  })

  async function end(type: 'game-conceded' | 'game-closed', text: 'concede' | 'close'): Promise<void> {
    const gameNumber = store.room?.gameNumber
    const question = { title: t(`${text}.title`), description: t(`${text}.hint`), confirmLabel: t(`${text}.confirm`) }
    if (await askToConfirm({ ...question, isDanger: true })) await store.send({ type, gameNumber })
  }

  async function leave(): Promise<void> {
    const canGiveUpSeat = store.mode === 'online' && store.isSeated && !store.canAct && store.connection === 'online'
    if (canGiveUpSeat) await store.send({ type: 'seat-left' })
    await router.push('/')
  }

  return {
    canClose,
    concede: () => end('game-conceded', 'concede'),
    closeGame: () => end('game-closed', 'close'),
    leave,
  }
}
