import { ApiError, type ApiRequest, callApi } from '@playuniare/client'
import { type Credentials, credentialsSchema, playerSchema } from '@playuniare/core/protocol'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { z } from 'zod'
import { useStored } from '@/browser/stored'
import { useCommonText } from '@/locales/common'

/** Who this browser is. The server hears of a player only once something needs one, so solo play needs none. */
export const usePlayerStore = defineStore('player', () => {
  const { t } = useCommonText()
  const credentials = useStored('credentials', credentialsSchema.nullable(), null)
  const chosenName = useStored('name', z.string().nullable(), null)
  const defaultNumber = useStored('default-name-number', z.int(), 0)
  defaultNumber.value ||= 10 + Math.floor(Math.random() * 90)
  const name = computed(
    () => chosenName.value ?? credentials.value?.name ?? t('defaultName', { number: defaultNumber.value }),
  )
  let signingUp: Promise<Credentials> | undefined

  async function signIn(): Promise<Credentials> {
    if (credentials.value) return credentials.value
    signingUp ??= callApi('/api/players', credentialsSchema, { body: { name: name.value } })
    try {
      return (credentials.value = await signingUp)
    } finally {
      signingUp = undefined
    }
  }

  /** Calls a route as this player. If the server has lost the player, as after a reset, it signs up again. */
  async function call<Answer>(path: string, schema: z.ZodType<Answer>, request: ApiRequest = {}): Promise<Answer> {
    const { token } = await signIn()
    try {
      return await callApi(path, schema, { ...request, token })
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'unauthorized') throw error
      if (credentials.value?.token === token) credentials.value = null
      return callApi(path, schema, { ...request, token: (await signIn()).token })
    }
  }

  async function rename(newName: string): Promise<void> {
    if (credentials.value && newName !== name.value)
      await call('/api/me', playerSchema, { method: 'PATCH', body: { name: newName } })
    chosenName.value = newName
  }

  /** Makes this browser the player whose code it is. */
  async function recover(recoveryCode: string): Promise<void> {
    credentials.value = await callApi('/api/recoveries', credentialsSchema, { body: { recoveryCode } })
    chosenName.value = credentials.value.name
  }

  return {
    name,
    hasChosenName: computed(() => chosenName.value !== null),
    /** Undefined until the first call to the server. */
    playerId: computed(() => credentials.value?.playerId),
    signIn,
    call,
    rename,
    recover,
  }
})
