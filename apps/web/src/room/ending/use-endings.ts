import { heirLevelOf, isAbandoned } from '@playuniare/core/engine'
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
  /** Solo: a new game with the same set-up. It asks first while this one is running. */
  restart(): Promise<void>
  /** The page of the tournament whose table this is. */
  tournamentPath: ComputedRef<string | undefined>
  /** Gives up the seat and the host's tools, unless a game is running or the seat is reserved, and goes away. */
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
    if (mode !== 'online' || !canAct || !room || room.tournament || seat === null) return false
    return isAbandoned(room, presence.awaySince, seat, now.value)
  })
  const tournamentPath = computed(() => {
    const tournament = store.mode === 'online' && store.room?.tournament
    return tournament ? `/tournaments/${tournament.tournamentId}` : undefined
  })

  function willBotPlayOn(): boolean {
    const { source, room, seat } = store
    return !!source && !!room && seat !== null && heirLevelOf(source.game, room, seat) !== undefined
  }

  async function end(type: 'game-conceded' | 'game-closed', text: 'concede' | 'giveUp' | 'close'): Promise<void> {
    const gameNumber = store.room?.gameNumber
    const description = t(type === 'game-conceded' && willBotPlayOn() ? 'concede.heirHint' : `${text}.hint`)
    const question = { title: t(`${text}.title`), description, confirmLabel: t(`${text}.confirm`) }
    if (await askToConfirm({ ...question, isDanger: true })) await store.send({ type, gameNumber })
  }

  async function restart(): Promise<void> {
    const question = { title: t('restart.title'), description: t('restart.hint'), confirmLabel: t('restart.confirm') }
    if (!store.canAct || (await askToConfirm(question))) await store.restart()
  }

  async function leave(): Promise<void> {
    const { mode, connection, room, isSeated, isHost } = store
    const isFreeToGo = mode === 'online' && connection === 'online' && room?.status !== 'playing' && !room?.tournament
    if (isFreeToGo && (isSeated || isHost)) await store.send({ type: 'seat-left' })
    await router.push(tournamentPath.value ?? '/')
  }

  return {
    canClose,
    tournamentPath,
    concede: () => end('game-conceded', store.source?.game.isCooperative ? 'giveUp' : 'concede'),
    closeGame: () => end('game-closed', 'close'),
    restart,
    leave,
  }
}
