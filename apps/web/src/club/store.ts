import { type Club, clubSchema } from '@playuniare/core/protocol'
import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { codeOfFailure } from '@/platform/locales/common'
import { callAsVisitor, isMembersOnly, memberToken } from '@/platform/membership'
import { usePlayerStore } from '@/player/store'

const ANSWER_PATIENCE_MS = 3000

/** What the club has to say to this browser: whether it is let in, the owner's notice, and what an owner has seen of it. */
export const useClubStore = defineStore('club', () => {
  const player = usePlayerStore()
  /** Undefined until the server has answered for this player. */
  const club = shallowRef<Club>()
  const hasAsked = ref(false)
  const isShutOut = computed(() => isMembersOnly.value && !player.current)

  /** It never rejects: while the server is away, the last answer stands. */
  async function refresh(): Promise<void> {
    const token = memberToken.value
    try {
      const answer = await callAsVisitor('/api/club', clubSchema)
      isMembersOnly.value = answer.isMembersOnly
      if (token === memberToken.value) club.value = answer
    } catch (error) {
      if (codeOfFailure(error) === 'members-only') isMembersOnly.value = true
    }
    hasAsked.value = true
  }

  /** Waits to learn whether a browser with no player is let in, though not for a server that hangs. */
  async function whenKnown(): Promise<void> {
    if (!player.current) await until(hasAsked).toBe(true, { timeout: ANSWER_PATIENCE_MS })
  }

  watch(
    () => player.playerId,
    () => (club.value &&= { ...club.value, isOwner: false, accesses: [] }),
  )
  watch(memberToken, refresh, { immediate: true })
  return { club, hasAsked, isShutOut, refresh, whenKnown }
})
