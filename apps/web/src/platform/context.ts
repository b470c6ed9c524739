import { createInjectionState } from '@vueuse/core'

/**
 * State that one component makes and its whole subtree reads, so that two tables on a page share nothing. It returns
 * the function that provides it, then the one that reads it. Both are called during set-up.
 */
export function defineContext<Inputs extends unknown[], Value>(
  name: string,
  create: (...inputs: Inputs) => Value,
): [provide: (...inputs: Inputs) => Value, use: () => Value] {
  const [provide, inject] = createInjectionState(create)
  function use(): Value {
    const value = inject()
    if (value === undefined) throw new Error(`No component above this one provides the ${name}`)
    return value
  }
  return [provide, use]
}
