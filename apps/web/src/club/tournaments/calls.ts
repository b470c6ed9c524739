import { type Call, callListSchema } from '@playuniare/core/tournament'
import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { playSound } from '@/platform/sound'
import { usePlayerStore } from '@/player/store'

const RETRY_MS = 15_000

/** A table that is paired again has a new room, and so is a new call. */
export const keyOfCall = ({ tournamentId, round, code }: Call): string => `${tournamentId} ${round} ${code}`

/** Where this player's tournaments want them. The server is asked again only while one of them may yet call. */
export const useCallsStore = defineStore('calls', () => {
  const player = usePlayerStore()
  const calls = shallowRef<Call[]>([])
  let heardKeys: string[] | undefined
  let intervalMs: number | null = null
  let timer: ReturnType<typeof setTimeout> | undefined
  let askCount = 0

  /** Call it after entering a tournament. */
  async function refresh(): Promise<void> {
    const asked = ++askCount
    clearTimeout(timer)
    if (player.playerId === undefined) return
    const answer = await player.call('/api/me/calls', callListSchema).catch(() => undefined)
    if (asked !== askCount) return
    if (answer) {
      const keys = answer.calls.map(keyOfCall)
      if (keys.some((key) => heardKeys?.includes(key) === false)) playSound('turn')
      heardKeys = keys
      calls.value = answer.calls
      intervalMs = answer.askAgainInMs
    }
    const delayMs = intervalMs ?? (heardKeys ? undefined : RETRY_MS)
    if (delayMs !== undefined) timer = setTimeout(refresh, delayMs)
  }

  function startAfresh(): void {
    calls.value = []
    heardKeys = undefined
    void refresh()
  }

  watch(() => player.playerId, startAfresh, { immediate: true })
  // The player may be back from entering in another tab, or on their phone.
  useEventListener(document, 'visibilitychange', () => document.hidden || refresh())
  return { calls, refresh }
})
