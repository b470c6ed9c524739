import type { Request, Response } from 'express'
import { z } from 'zod'
import { HttpError } from '../../http/errors'
import { readBody } from '../../http/routes'
import type { Services } from '../../http/services'
import { hashPassword, isPasswordOf } from '../../players/passwords'
import { isSharedPassword } from '../../players/shared-password'
import { hashOf } from '../../storage/hash'
import type { Store } from '../../storage/store'

const proofSchema = z.object({ password: z.string().min(1) })

/**
 * Names the time since the owner password last changed, alike on all nodes. An owner is one for that term only, so going
 * back to an old password brings no old owner back. Undefined while none is set.
 */
export async function findOwnerTerm({ club }: Store, password: string | undefined): Promise<string | undefined> {
  for (;;) {
    const last = await club.read('owner-password-hash')
    if (password === undefined) {
      if (!last || (await club.replaceOwnerPassword(last, ''))) return undefined
    } else {
      if (last && (await isPasswordOf(last, password))) return hashOf(last)
      const hash = await hashPassword(password)
      if (await club.replaceOwnerPassword(last, hash)) return hashOf(hash)
    }
  }
}

/** Reads `{password}` from the body, and throws a 403 unless it is the owner password. Returns the owners' term. */
export type OwnerPasswordCheck = (request: Request, response: Response) => Promise<string>

/** All the routes that ask for the password share one allowance of wrong ones. */
export function createOwnerPasswordCheck({ config, limits, ownerTerm }: Services): OwnerPasswordCheck {
  const limit = limits.byAddress({ count: 20, of: 'wrong owner passwords', per: 'hour' })
  return async (request, response) => {
    const given = proofSchema.safeParse(await readBody(request, response)).data?.password
    const wanted = config.ownerPassword
    if (!wanted || !ownerTerm) throw new HttpError(403, 'no-owner-password', 'PLAYUNIARE_OWNER_PASSWORD is not set')
    if (!given) throw new HttpError(403, 'password-needed', 'Send the owner password as password')
    if (await isSharedPassword(request, limit, { given, wanted })) return ownerTerm
    throw new HttpError(403, 'wrong-password', 'That is not the owner password')
  }
}
