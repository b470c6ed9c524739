import { shallowRef } from 'vue'

interface Question {
  title: string
  description?: string
  confirmLabel: string
  cancelLabel?: string
  isDanger?: boolean
}

export type OpenQuestion = Question & { answer(isConfirmed: boolean): void }

export const openQuestion = shallowRef<OpenQuestion>()

/** Asks before something that cannot be taken back. Closing the dialog means no. */
export function askToConfirm(question: Question): Promise<boolean> {
  openQuestion.value?.answer(false)
  return new Promise((resolve) => {
    const answer = (isConfirmed: boolean): void => {
      openQuestion.value = undefined
      resolve(isConfirmed)
    }
    openQuestion.value = { ...question, answer }
  })
}
