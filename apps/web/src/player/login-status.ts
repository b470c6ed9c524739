import { type LoginStatus, loginStatusSchema } from '@playuniare/core/protocol'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { z } from 'zod'
import { useStored } from '@/platform/stored'
import { usePlayerStore } from './store'

/** Whether the player has a password, and the one offer to set one. */
export const useLoginStore = defineStore('login', () => {
  const player = usePlayerStore()
  /** Undefined until it is loaded, and while there is no player. */
  const status = shallowRef<LoginStatus>()
  const offeredIds = useStored<string[]>('password-offered', z.array(z.string()), [])
  /** Once shown, the offer follows from page to page until it is answered. It does not outlive a reload. */
  const isOfferOpen = ref(false)
  const wasOffered = computed(() => offeredIds.value.some((id) => id === player.playerId))
  const needsPassword = computed(() => status.value?.login === null && status.value.canSecure)
  const isOfferDue = computed(() => needsPassword.value && status.value?.hasBelongings === true && !wasOffered.value)
  const isOfferShown = computed(() => isOfferDue.value || (isOfferOpen.value && needsPassword.value))

  /** Makes the player if there is none yet. */
  async function load(): Promise<LoginStatus> {
    const { playerId } = await player.signIn()
    const answer = await player.call('/api/me/login', loginStatusSchema)
    if (playerId === player.playerId) status.value = answer
    return answer
  }

  function refresh(): void {
    if (player.playerId !== undefined) load().catch(() => undefined)
  }

  /** Call it when the player may have gained their first deck, game or progress. */
  function checkOffer(): void {
    if (!wasOffered.value && !status.value?.hasBelongings) refresh()
  }

  function noteOffered(): void {
    if (player.playerId && !wasOffered.value) offeredIds.value = [...offeredIds.value, player.playerId]
    isOfferOpen.value = true
  }

  function declineOffer(): void {
    noteOffered()
    isOfferOpen.value = false
  }

  // Any request that sends something may have saved it.
  player.$onAction(({ name, args, after }) => name === 'call' && args[2]?.body !== undefined && after(checkOffer))
  watch(
    () => player.playerId,
    () => {
      status.value = undefined
      isOfferOpen.value = false
      checkOffer()
    },
  )

  return { status, isOfferDue, isOfferShown, load, refresh, checkOffer, noteOffered, declineOffer }
})
