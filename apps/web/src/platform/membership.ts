import { callApi } from '@playuniare/client'
import { shallowRef } from 'vue'
import { z } from 'zod'
import { useStored } from './stored'

/** Whether the server is for members only, as last seen. */
export const isMembersOnly = useStored('members-only', z.boolean(), false)

/** The token of this browser's player, if it has one. The player store keeps it up to date. */
export const memberToken = shallowRef<string>()

/** Calls a route that needs no player, and makes none. A members-only server answers it only to a member. */
export function callAsVisitor<Answer>(path: string, schema: z.ZodType<Answer>): Promise<Answer> {
  return callApi(path, schema, { token: memberToken.value })
}
