import { type Serializer, StorageSerializers, useStorage } from '@vueuse/core'
import { computed, nextTick, type Ref, shallowRef, triggerRef } from 'vue'
import type { z } from 'zod'

type Lifetime = 'browser' | 'tab'

/** Where storage is blocked, even naming it throws. */
function storageOf(lifetime: Lifetime): Storage | undefined {
  try {
    return lifetime === 'tab' ? sessionStorage : localStorage
  } catch {
    return undefined
  }
}

function useStoredAs<Value>(
  serializer: Serializer<Value>,
  key: string,
  initial: Value,
  lifetime: Lifetime,
): Ref<Value> {
  const storage = storageOf(lifetime)
  if (!storage) return shallowRef<Value>(initial)
  const stored = useStorage(`playuniare.${key}`, initial, storage, { serializer, writeDefaults: false, flush: 'sync' })
  return computed({
    get: () => stored.value,
    set(value) {
      stored.value = value
      // After a write, `useStorage` ignores changes until the next tick, so a second one would never be stored.
      void nextTick(() => triggerRef(stored))
    },
  })
}

/** Text that outlives a reload, stored as it is. */
export function useStoredText(key: string, initial: string): Ref<string> {
  return useStoredAs(StorageSerializers.string, key, initial, 'browser')
}

/** A value that outlives a reload, stored as JSON. Whatever does not fit the schema reads as `initial`. */
export function useStored<Value>(
  key: string,
  schema: z.ZodType<Value>,
  initial: Value,
  lifetime: Lifetime = 'browser',
): Ref<Value> {
  const read = (text: string): Value => {
    try {
      return schema.parse(JSON.parse(text))
    } catch {
      return initial
    }
  }
  return useStoredAs({ read, write: JSON.stringify }, key, initial, lifetime)
}
