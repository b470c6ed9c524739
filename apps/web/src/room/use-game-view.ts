import { computed, type ComputedRef } from 'vue'
import { useRoomStore } from './store'

/** The room's view as one game's. While the store moves on to another room, the last one stays up. */
export function useGameView<View>(isView: (view: unknown) => view is View): ComputedRef<View> {
  const store = useRoomStore()
  return computed<View>((last) => {
    const view = isView(store.view) ? store.view : last
    if (!view) throw new Error('A table was opened without a view of its game')
    return view
  })
}
