import { until } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'

interface EditorAddress {
  editedId: ComputedRef<string | undefined>
  openEditor(deckId: string): Promise<unknown>
  closeEditor(): Promise<unknown>
}

/** The editor lies over its page, as `?edit=DECK_ID`: Back closes it, and a room stays connected beneath it. */
export function useEditorAddress(): EditorAddress {
  const route = useRoute()
  const router = useRouter()
  const editedId = computed(() => (typeof route.query.edit === 'string' ? route.query.edit : undefined))

  async function closeEditor(): Promise<unknown> {
    if (editedId.value === undefined) return
    if (history.state.back !== route.path) return router.replace(route.path)
    router.back()
    return until(editedId).toBeUndefined()
  }

  return { editedId, openEditor: (edit) => router.push({ query: { edit } }), closeEditor }
}
