import { loginSchema, type LoginStatus, passwordSchema } from '@playuniare/core/protocol'
import type { Request } from 'express'
import { z } from 'zod'
import { HttpError, parseInput, unauthorized } from '../http/errors'
import { readBody, type Routes } from '../http/routes'
import type { Services } from '../http/services'
import { hashOf } from '../storage/hash'
import type { Safeguards } from '../storage/player-store'
import { type NewSession, type Session, SignedOutError } from '../storage/session-store'
import { newRecoveryCode, newShortCode, normalizeCode, RESCUE_CODE_SECONDS, SHORT_CODE_SECONDS } from './codes'
import { newcomerOf, welcome } from './cookies'
import { foldLogin, Passwords } from './passwords'
import { redeemRescueCode } from './rescue'

const codeSchema = z.string().overwrite(normalizeCode)
const signInSchema = z.object({ login: z.string(), password: z.string() })
const recoverySchema = z.object({ recoveryCode: codeSchema })
const passwordProofSchema = z.object({ password: z.string().optional() }).default({})
const loginChangeSchema = z.object({
  login: loginSchema,
  password: passwordSchema,
  oldPassword: z.string().optional(),
  recoveryCode: codeSchema.optional(),
})

const passwordNeeded = (message: string): HttpError => new HttpError(403, 'password-needed', message)
const passwordChanged = (): HttpError => passwordNeeded('The password has just been changed; send the new one')

/** A session that came in by a short code may not set the first password, since anyone who saw the code could. */
const canSecure = ({ passwordHash, isGuest }: Safeguards): boolean => passwordHash !== null || !isGuest

/** For an hour after it came in by a rescue code, a session may set one password without the old one. */
const isRescued = ({ rescuedAt }: Safeguards): boolean => Date.now() - (rescuedAt ?? 0) < RESCUE_CODE_SECONDS * 1000

/** The ways into a player from another browser: a password, or a recovery, short or rescue code. */
export function addSignInRoutes(routes: Routes, services: Services): void {
  const { store, limits } = services
  const passwords = new Passwords(limits)
  const signInLimit = limits.byAddress({ count: 600, of: 'sign-ins', per: 'hour' })
  const wrongCodeLimit = limits.byAddress({ count: 60, of: 'wrong recovery codes', per: 'hour' })

  async function safeguardsOf(session: Session): Promise<Safeguards> {
    const safeguards = await store.players.findSafeguards(session)
    if (!safeguards) throw new SignedOutError()
    return safeguards
  }

  async function loginStatusOf(session: Session): Promise<LoginStatus> {
    const safeguards = await safeguardsOf(session)
    const hasBelongings = await store.players.hasBelongings(session.playerId)
    return {
      login: safeguards.login,
      canSecure: canSecure(safeguards),
      hasBelongings,
      isRescued: isRescued(safeguards) || undefined,
    }
  }

  function refuseGuest(safeguards: Safeguards): void {
    if (canSecure(safeguards)) return
    throw new HttpError(403, 'not-allowed', 'This session came in by a short code; do this where the code was made')
  }

  async function checkPassword(request: Request, password: string, hash: string): Promise<void> {
    if (!(await passwords.check(request, password, hash))) {
      throw new HttpError(403, 'wrong-password', 'That is not this player’s password')
    }
  }

  async function checkRecoveryCode(request: Request, code: string, hash: string | null): Promise<void> {
    if (!(await wrongCodeLimit.guess(request, async () => hashOf(code) === hash))) {
      throw new HttpError(403, 'wrong-recovery-code', 'That is not this player’s recovery code')
    }
  }

  async function redeemCode(request: Request, body: unknown): Promise<NewSession | undefined> {
    const code = recoverySchema.safeParse(body).data?.recoveryCode
    if (!code) return undefined
    const newcomer = newcomerOf(request)
    return (
      (await store.players.recover(code, newcomer)) ??
      (await store.players.redeemShortCode(code, newcomer)) ??
      redeemRescueCode(store, code, newcomer)
    )
  }

  routes.forStrangers.limitedBy(signInLimit).post('/api/sessions', async (request, response) => {
    const { login, password } = parseInput(signInSchema, await readBody(request, response))
    const holder = await store.players.findByLogin(foldLogin(login))
    const isRight = await passwords.check(request, password, holder?.passwordHash)
    const session = holder && isRight && (await store.players.signIn(holder, newcomerOf(request)))
    if (!session) throw unauthorized('The login or the password is wrong')
    await welcome(services, request, response, session)
  })

  routes.forStrangers.limitedBy(signInLimit).post('/api/recoveries', async (request, response) => {
    const body = await readBody(request, response)
    const session = await wrongCodeLimit.guess(request, () => redeemCode(request, body))
    if (session) return welcome(services, request, response, session)
    // A malformed body has cost a guess like any other, but it gets its own answer.
    parseInput(recoverySchema, body)
    throw new HttpError(404, 'recovery-code-not-found', 'No player has that code, or it is used up')
  })

  routes.get('/api/me/login', async (_request, response, session) => {
    response.json(await loginStatusOf(session))
  })

  routes.put('/api/me/login', async (request, response, session) => {
    const { login, password, oldPassword, recoveryCode } = parseInput(
      loginChangeSchema,
      await readBody(request, response),
    )
    const safeguards = await safeguardsOf(session)
    if (safeguards.passwordHash === null) refuseGuest(safeguards)
    else if (oldPassword) await checkPassword(request, oldPassword, safeguards.passwordHash)
    else if (recoveryCode) await checkRecoveryCode(request, recoveryCode, safeguards.recoveryHash)
    else if (!isRescued(safeguards))
      throw passwordNeeded('Changing a login or a password needs oldPassword or recoveryCode')

    const change = { login, foldedLogin: foldLogin(login), passwordHash: await passwords.hash(request, password) }
    const outcome = await store.players.setLogin(session, change, safeguards.passwordHash)
    if (outcome === 'taken') throw new HttpError(409, 'login-taken', 'Another player has that login')
    if (outcome === 'outdated') throw passwordChanged()
    response.json(await loginStatusOf(session))
  })

  routes.post('/api/me/recovery-code', async (request, response, session) => {
    const { password } = parseInput(passwordProofSchema, await readBody(request, response))
    const safeguards = await safeguardsOf(session)
    if (safeguards.passwordHash === null) refuseGuest(safeguards)
    else if (password) await checkPassword(request, password, safeguards.passwordHash)
    else throw passwordNeeded('This player has a password; send it as password')

    const recoveryCode = newRecoveryCode()
    const isSet = await store.players.setRecoveryCode(session, normalizeCode(recoveryCode), safeguards.passwordHash)
    if (!isSet) throw passwordChanged()
    response.status(201).json({ recoveryCode })
  })

  routes.post('/api/me/short-code', async (_request, response, session) => {
    const shortCode = newShortCode()
    await store.players.setShortCode(session, normalizeCode(shortCode), Date.now() + SHORT_CODE_SECONDS * 1000)
    response.status(201).json({ shortCode, expiresInSeconds: SHORT_CODE_SECONDS })
  })
}
