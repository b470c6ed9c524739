import { shallowRef } from 'vue'
import { usePlayerStore } from './store'

/** Set while the name is being asked. */
export const answerNameQuestion = shallowRef<(isNamed: boolean) => void>()

/** Asks a new player for their name. False if they close the question instead. */
export async function askNameOnce(): Promise<boolean> {
  if (usePlayerStore().hasChosenName) return true
  const isNamed = await new Promise<boolean>((resolve) => (answerNameQuestion.value = resolve))
  answerNameQuestion.value = undefined
  return isNamed
}
