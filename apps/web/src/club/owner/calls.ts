import { ApiError, type ApiRequest } from '@playuniare/client'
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
