import { type RemovableRef, useStorage } from '@vueuse/core'
import type { z } from 'zod'

function storageOf(lifetime: 'browser' | 'tab'): Storage | undefined {
  try {
    return lifetime === 'tab' ? sessionStorage : localStorage
  } catch {
    return undefined
  }
}

/** A value that outlives a reload. Whatever does not fit the schema reads as `initial`. */
export function useStored<Value>(
  key: string,
  schema: z.ZodType<Value>,
  initial: Value,
  lifetime: 'browser' | 'tab' = 'browser',
): RemovableRef<Value> {
  const read = (text: string): Value => {
    try {
      return schema.parse(JSON.parse(text))
    } catch {
      return initial
    }
  }
  const options = { serializer: { read, write: JSON.stringify }, writeDefaults: false, flush: 'sync' } as const
  return useStorage(`playuniare.${key}`, initial, storageOf(lifetime), options)
}
