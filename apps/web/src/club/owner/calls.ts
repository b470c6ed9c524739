import { ApiError, type ApiRequest } from '@playuniare/client'
import { type Ref, ref, shallowRef, watch } from 'vue'
import type { z } from 'zod'
import { codeOfFailure, describeFailure } from '@/platform/locales/common'
import { usePlayerStore } from '@/player/store'
import { useClubStore } from '../store'
import { useOwnerText } from './locales/owner'

/** Calls a route under `/api/owner/`. If the password has changed meanwhile, the page asks for the new one. */
export async function callAsOwner<Answer>(
  path: string,
  schema: z.ZodType<Answer>,
  request?: ApiRequest,
): Promise<Answer> {
  try {
    return await usePlayerStore().call(`/api/owner/${path}`, schema, request)
  } catch (error) {
    if (codeOfFailure(error) === 'owner-only') void useClubStore().refresh()
    throw error
  }
}

export function describeOwnerFailure(failure: ApiError): string {
  return useOwnerText().lookUp(`failures.${failure.code}`, { cause: failure.message }) ?? describeFailure(failure)
}

export interface Loading<Answer> {
  answer: Ref<Answer | undefined>
  /** Why the last try failed, worded. */
  failure: Ref<string | undefined>
  reload(): Promise<void>
}

/** Loads now, and again when one of `inputs` changes. Only the answer to the latest question is kept. */
export function useLoading<Answer>(read: () => Promise<Answer>, ...inputs: Ref<unknown>[]): Loading<Answer> {
  const answer = shallowRef<Answer>()
  const failure = ref<string>()
  let askedCount = 0
  async function reload(): Promise<void> {
    const count = ++askedCount
    failure.value = undefined
    try {
      const latest = await read()
      if (count === askedCount) answer.value = latest
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      if (count === askedCount) failure.value = describeFailure(error)
    }
  }
  watch(inputs, reload)
  void reload()
  return { answer, failure, reload }
}
