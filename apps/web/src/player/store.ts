import { ApiError, type ApiRequest, callApi } from '@playuniare/client'
import {
  COOKIE_ROUTE,
  type Credentials,
  credentialsSchema,
  playerSchema,
  restoredPlayersSchema,
} from '@playuniare/core/protocol'
import { until, useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch, watchSyncEffect } from 'vue'
import { z } from 'zod'
import { codeOfFailure, useCommonText } from '@/platform/locales/common'
import { memberToken } from '@/platform/membership'
import { useStored } from '@/platform/stored'

const RESTORE_PATIENCE_MS = 3000

const isUnauthorized = (error: unknown): boolean => codeOfFailure(error) === 'unauthorized'
const isBan = (error: unknown): boolean => codeOfFailure(error) === 'banned'

/** The players whom this browser's cookies bring back. Undefined if it has cookies, and the server knows none. */
async function tradeCookies(): Promise<Credentials[] | undefined> {
  try {
    return (await callApi(COOKIE_ROUTE, restoredPlayersSchema, { method: 'POST' })).players
  } catch (error) {
    if (isUnauthorized(error)) return undefined
    // Behind a proxy that strips the Origin header there are no cookies, and local storage has to do.
    if (codeOfFailure(error) === 'not-allowed') return []
    throw error
  }
}

/** Who this browser is. The server makes a player only once something needs one, so solo play needs none. */
export const usePlayerStore = defineStore('player', () => {
  const { t } = useCommonText()
  const credentials = useStored('credentials', credentialsSchema.nullable(), null)
  const earlierPlayers = useStored<Credentials[]>('earlier-players', z.array(credentialsSchema), [])
  const chosenName = useStored('name', z.string().nullable(), null)
  const defaultNumber = useStored('default-name-number', z.int(), 0)
  defaultNumber.value ||= 10 + Math.floor(Math.random() * 90)
  const name = computed(
    () => chosenName.value ?? credentials.value?.name ?? t('defaultName', { number: defaultNumber.value }),
  )
  /** The credentials are kept all the same, and tried at the next visit: the server may have had the wrong data. */
  const isSignedOut = ref(false)
  /** A banned player counts as signed out too. */
  const isBanned = ref(false)
  const isSignInAsked = ref(false)
  /** After a rescue, for the dialog that sets a new password. */
  const isPasswordAsked = ref(false)
  const current = computed(() => (isSignedOut.value ? undefined : (credentials.value ?? undefined)))
  const restoring = shallowRef<Promise<void>>()
  const isRestoring = computed(() => restoring.value !== undefined && !credentials.value)
  let signingUp: Promise<Credentials> | undefined
  let renewing: Promise<void> | undefined

  function keepEarlier(players: Credentials[], currentId: string | undefined): void {
    const byId = new Map([...earlierPlayers.value, ...players].map((player) => [player.playerId, player]))
    earlierPlayers.value = [...byId.values()].filter(({ playerId }) => playerId !== currentId)
  }

  /** The player before stays within reach. */
  function become(player: Credentials): void {
    keepEarlier(credentials.value ? [{ ...credentials.value, name: name.value }] : [], player.playerId)
    credentials.value = player
    chosenName.value = player.name
    isSignedOut.value = isBanned.value = false
  }

  function noteBan(error: unknown): never {
    if (isBan(error)) isSignedOut.value = isBanned.value = true
    throw error
  }

  async function restoreNow(): Promise<void> {
    const before = credentials.value
    const players = await tradeCookies().catch(noteBan)
    // Another tab, or a sign-in, got there first.
    if (credentials.value?.token !== before?.token) return
    const own = players?.find(({ playerId }) => !before || playerId === before.playerId)
    keepEarlier(players ?? [], before?.playerId)
    if (own) become(own)
    else if (before || !players) isSignedOut.value = isSignInAsked.value = true
  }

  /** Tries the cookie, for a token that is missing or was refused. If that fails too, the user is asked. */
  function restore(): Promise<void> {
    return (restoring.value ??= restoreNow().finally(() => (restoring.value = undefined)))
  }

  function signUp(clubPassword?: string): Promise<Credentials> {
    return (signingUp ??= callApi('/api/players', credentialsSchema, {
      body: { name: name.value, clubPassword },
    }).finally(() => (signingUp = undefined)))
  }

  /** This browser's player. It makes one only for a browser that has never had one. */
  async function signIn(): Promise<Credentials> {
    if (!credentials.value && !isSignedOut.value) await restore()
    if (isSignedOut.value) {
      isSignInAsked.value = true
      throw new ApiError('unauthorized', 'This browser is signed out', 401)
    }
    if (credentials.value) return credentials.value
    const made = await signUp()
    // Another tab may have made one meanwhile, and may already have saved something as that player.
    return (credentials.value ??= made)
  }

  /** Calls a route as this player, and never as another. */
  async function call<Answer>(path: string, schema: z.ZodType<Answer>, request: ApiRequest = {}): Promise<Answer> {
    const { token, playerId } = await signIn()
    try {
      return await callApi(path, schema, { ...request, token })
    } catch (error) {
      if (isBan(error) && current.value?.token === token) noteBan(error)
      if (!isUnauthorized(error)) throw error
      if (current.value?.token === token) await restore()
      if (current.value?.playerId !== playerId) throw error
      return callApi(path, schema, { ...request, token: current.value.token })
    }
  }

  /** Renews the cookie, and takes up a name that another browser gave the player. */
  async function renewNow(): Promise<void> {
    const nameBefore = chosenName.value
    const player = await call(COOKIE_ROUTE, playerSchema, { method: 'PUT' })
    const isUnchanged = player.playerId === current.value?.playerId && chosenName.value === nameBefore
    if (isUnchanged && player.name !== name.value) chosenName.value = player.name
  }

  /** Finds out who this browser is, if anyone, and makes no player. It rejects only while that cannot be known. */
  async function verify(): Promise<void> {
    if (isSignedOut.value) return
    if (!credentials.value) return restore()
    await (renewing ??= renewNow()
      .catch(() => undefined)
      .finally(() => (renewing = undefined)))
  }

  async function rename(newName: string): Promise<void> {
    if (current.value && newName !== name.value)
      await call('/api/me', playerSchema, { method: 'PATCH', body: { name: newName } })
    chosenName.value = newName
  }

  /** Makes this browser that earlier player again. One that was signed out meanwhile leaves the list. */
  async function switchTo(earlier: Credentials): Promise<void> {
    try {
      const player = await callApi(COOKIE_ROUTE, playerSchema, { method: 'PUT', token: earlier.token })
      become({ ...earlier, name: player.name })
    } catch (error) {
      if (isUnauthorized(error)) keepEarlier([], earlier.playerId)
      throw error
    }
  }

  /** Ends this browser's own session. It goes back to its earlier player, if it has one. */
  async function signOut(sessionId: string): Promise<void> {
    await call(`/api/me/sessions/${sessionId}`, z.unknown(), { method: 'DELETE' })
    chosenName.value = credentials.value = null
  }

  const verifyQuietly = (): void => void verify().catch(() => undefined)
  // Another tab may sign in, or wipe the storage.
  watch(
    () => credentials.value?.token,
    (token) => {
      isSignedOut.value = isBanned.value = isSignInAsked.value = false
      if (!token) verifyQuietly()
    },
    { flush: 'sync' },
  )
  watchSyncEffect(() => (memberToken.value = current.value?.token))
  useEventListener(document, 'visibilitychange', () => document.hidden || verifyQuietly())
  verifyQuietly()

  return {
    name,
    hasChosenName: computed(() => chosenName.value !== null),
    /** Undefined while this browser has no player, or is signed out. */
    playerId: computed(() => current.value?.playerId),
    current,
    earlierPlayers,
    isSignedOut,
    isBanned,
    isSignInAsked,
    isPasswordAsked,
    isRestoring,
    /** Waits for the cookie to be tried, though not for a server that hangs. */
    whenRestored: async () => void (await until(isRestoring).toBe(false, { timeout: RESTORE_PATIENCE_MS })),
    verify,
    signIn,
    call,
    rename,
    become,
    startAsNewPlayer: async (clubPassword?: string) => become(await signUp(clubPassword)),
    switchTo,
    signOut,
  }
})
