import { computed, shallowRef, type ShallowRef, watch } from 'vue'

// A modal dialog shuts out the rest of the page, so what must stay within reach moves into the dialog on top.

const shelves = shallowRef<HTMLElement[]>([])

/** The element of the topmost open dialog that takes pinned content. */
export const topShelf = computed(() => shelves.value.at(-1))

/** Offers a dialog's element for pinned content, for as long as it is in the page. */
export function useShelf(element: Readonly<ShallowRef<HTMLElement | null>>): void {
  watch(element, (shelf, _, onGone) => {
    if (!shelf) return
    shelves.value = [...shelves.value, shelf]
    onGone(() => (shelves.value = shelves.value.filter((other) => other !== shelf)))
  })
}
