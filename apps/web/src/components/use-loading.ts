import { ApiError } from '@playuniare/client'
import { type Ref, ref, shallowRef, watch } from 'vue'
import { describeFailure } from '@/platform/locales/common'

export interface Loading<Answer> {
  answer: Ref<Answer | undefined>
  /** Why the last try failed, worded. */
  failure: Ref<string | undefined>
  reload(): Promise<void>
}

/** Loads for a `LoadedPart`: now, and again when one of `inputs` changes. Only the answer to the latest question is kept. */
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
      if (count === askedCount) failure.value = describeFailure(error)
      // Anything but a refusal or a lost connection is a fault, which is reported too.
      if (!(error instanceof ApiError)) throw error
    }
  }
  watch(inputs, reload)
  void reload()
  return { answer, failure, reload }
}
