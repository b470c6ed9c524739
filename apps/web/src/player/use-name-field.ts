import { MAX_NAME_LENGTH, nameSchema } from '@playuniare/core/protocol'
import { type Ref, ref, watch } from 'vue'
import { describeFailure } from '@/platform/locales/common'
import { usePlayerText } from './locales/player'
import { usePlayerStore } from './store'

/** A field for the player's name. `save` says whether the name was taken; if not, `error` says why. */
export function useNameField(): { name: Ref<string>; error: Ref<string | undefined>; save(): Promise<boolean> } {
  const player = usePlayerStore()
  const name = ref(player.name)
  const error = ref<string>()
  watch(name, () => (error.value = undefined))
  watch(
    () => player.name,
    (saved) => (name.value = saved),
  )

  async function save(): Promise<boolean> {
    const parsed = nameSchema.safeParse(name.value)
    error.value = parsed.success
      ? await player.rename(parsed.data).then(() => undefined, describeFailure)
      : usePlayerText().t('name.invalid', { limit: MAX_NAME_LENGTH })
    return error.value === undefined
  }
  return { name, error, save }
}
