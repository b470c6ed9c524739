import { ApiError } from '@playuniare/client'
import { type Ref, ref } from 'vue'
import { describeFailure } from '@/platform/locales/common'
import { reportFault } from './faults'
import { showToast } from './toasts'

/** Runs what a button asks for, one at a time, and tells the user if it fails, in the words of `describe`. */
export function useTask(describe = describeFailure): {
  isBusy: Ref<boolean>
  run(task: () => Promise<unknown>): Promise<void>
} {
  const isBusy = ref(false)
  async function run(task: () => Promise<unknown>): Promise<void> {
    if (isBusy.value) return
    isBusy.value = true
    try {
      await task()
    } catch (error) {
      if (error instanceof ApiError) showToast(describe(error), { tone: 'danger' })
      else reportFault(error)
    } finally {
      isBusy.value = false
    }
  }
  return { isBusy, run }
}
