import { ApiError, callApi } from '@playuniare/client'
import { type Credentials, credentialsSchema } from '@playuniare/core/protocol'
import { type Ref, ref } from 'vue'
import { showToast } from '@/components/toasts'
import { useTask } from '@/components/use-task'
import { describeFailure } from '@/platform/locales/common'
import { useCopyOffer } from './copy-offer'
import { useSignInText } from './locales/sign-in'
import { useLoginStore } from './login-status'
import { usePlayerStore } from './store'

/** Words a failure of anything that takes a password or a code. */
export function describeSignInFailure(failure: ApiError): string {
  return useSignInText().lookUp(`failures.${failure.code}`) ?? describeFailure(failure)
}

interface SecretForm {
  isBusy: Ref<boolean>
  error: Ref<string | undefined>
  submit(): Promise<void>
}

/** A form that sends a password or a code, and shows a refusal beside its fields. */
export function useSecretForm(send: () => Promise<void>, describe = describeSignInFailure): SecretForm {
  const { isBusy, run } = useTask()
  const error = ref<string>()
  async function attempt(): Promise<void> {
    error.value = undefined
    try {
      await send()
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure
      error.value = describe(failure)
    }
  }
  return { isBusy, error, submit: () => run(attempt) }
}

export function welcomeBack({ name }: Pick<Credentials, 'name'>): void {
  showToast(useSignInText().t('signIn.welcome', { name }), { tone: 'success' })
}

/** Returns what makes this browser the player whom the route answers with, and offers to bring along the decks that it had. */
export function useSignIn(route: '/api/sessions' | '/api/recoveries'): (body: object) => Promise<void> {
  const player = usePlayerStore()
  const offerToCopyDecks = useCopyOffer()
  const login = useLoginStore()
  async function followUp(earlier: Credentials | undefined): Promise<void> {
    if (earlier) await offerToCopyDecks(earlier)
    const status = await login.load().catch(() => undefined)
    player.isPasswordAsked = status?.isRescued === true
  }
  return async (body) => {
    const next = await callApi(route, credentialsSchema, { body })
    const earlier = player.current && { ...player.current, name: player.name }
    player.become(next)
    welcomeBack(next)
    void followUp(earlier?.playerId === next.playerId ? undefined : earlier)
  }
}
