import { type ServerConfig, serverConfigSchema } from '@playuniare/core/protocol'
import { defineStore } from 'pinia'
import { watch } from 'vue'
import { callAsVisitor, memberToken } from './membership'
import { useStored } from './stored'

/** The server's settings. The last ones seen stand in until it answers, and while it is away. */
export const useConfigStore = defineStore('config', () => {
  const config = useStored<ServerConfig | null>('config', serverConfigSchema.nullable(), null)
  let loading: Promise<void> | undefined

  /** Never rejects. After a failure, the next call asks again. */
  function load(): Promise<void> {
    loading ??= callAsVisitor('/api/config', serverConfigSchema).then(
      (answer) => void (config.value = answer),
      () => (loading = undefined),
    )
    return loading
  }

  /** The address of one of this app's pages, as others should open it. */
  function linkTo(path: string): string {
    return (config.value?.publicUrl ?? location.origin).replace(/\/+$/, '') + path
  }

  void load()
  // A members-only server answers once there is a token. A request without one may still be on its way.
  watch(memberToken, () => load().then(load))
  return { config, load, linkTo }
})
