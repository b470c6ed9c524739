import type { HistoryEntry } from '@playuniare/core/protocol'
import { useEventListener, useResizeObserver } from '@vueuse/core'
import { computed, type ComputedRef, nextTick, type Ref, ref, watch } from 'vue'
import { useRoomStore } from '../store'

const WINDOW_SIZE = 40
const REPLAY_WINDOW_SIZE = 12
const UPCOMING_COUNT = 8
const SLACK_PIXELS = 40

interface LogWindow {
  entries: ComputedRef<readonly HistoryEntry[]>
  /** In a replay, later entries are drawn too, as upcoming. */
  presentSeq: Readonly<Ref<number>>
  hasEarlier: ComputedRef<boolean>
  /** False once the reader has scrolled back, so that new lines do not move what they are reading. */
  isFollowing: Ref<boolean>
  showEarlier(): Promise<void>
  showLatest(): void
}

/** Which entries a log draws, and where it is scrolled. It draws few, so a long game costs no more than a short one. */
export function useLogWindow(scroller: Readonly<Ref<HTMLElement | null>>): LogWindow {
  const store = useRoomStore()
  const heldFromSeq = ref<number>()
  const presentSeq = computed(() => store.seq)
  const isFollowing = computed({
    get: () => heldFromSeq.value === undefined,
    set: (shouldFollow) => (heldFromSeq.value = shouldFollow ? undefined : fromSeq.value),
  })
  const fromSeq = computed(
    () => heldFromSeq.value ?? presentSeq.value - (store.mode === 'replay' ? REPLAY_WINDOW_SIZE : WINDOW_SIZE),
  )
  const entries = computed(() => {
    const all = store.source?.recording?.entries ?? store.history
    const indexOf = (seq: number): number => Math.max(0, seq - (all[0]?.seq ?? 0))
    return all.slice(indexOf(fromSeq.value), indexOf(presentSeq.value + UPCOMING_COUNT + 1))
  })
  const hasEarlier = computed(() => (entries.value[0]?.seq ?? 0) > (store.source?.recording?.entries[0]?.seq ?? 1))

  /** The scroll position that shows the present: the end, or in a replay the line being played. */
  function presentTop(element: HTMLElement): number {
    const end = element.scrollHeight - element.clientHeight
    const upcoming = [...element.querySelectorAll<HTMLElement>('[data-upcoming]')].find(
      ({ offsetHeight }) => offsetHeight,
    )
    return upcoming ? Math.max(0, Math.min(end, upcoming.offsetTop - element.clientHeight * 0.6)) : end
  }

  let lastTop = 0
  /** Between a change of lines and the next frame. Trimming old lines scrolls the log up, and that is not the reader. */
  let isSettling = false

  function follow(): void {
    isSettling = false
    if (!scroller.value || !isFollowing.value) return
    scroller.value.scrollTop = presentTop(scroller.value)
    lastTop = scroller.value.scrollTop
  }

  function showLatest(): void {
    isFollowing.value = true
    void nextTick(follow)
  }

  async function showEarlier(): Promise<void> {
    const wantedSeq = (entries.value[0]?.seq ?? 0) - WINDOW_SIZE
    if ((store.history[0]?.seq ?? 0) > wantedSeq) await store.loadEarlier()
    const element = scroller.value
    if (!element) return
    const fromEnd = element.scrollHeight - element.scrollTop
    heldFromSeq.value = wantedSeq
    await nextTick()
    element.scrollTop = element.scrollHeight - fromEnd
  }

  useEventListener(scroller, 'scroll', () => {
    const element = scroller.value
    if (!element) return
    const isAtPresent = presentTop(element) - element.scrollTop < SLACK_PIXELS
    if (isAtPresent || (element.scrollTop < lastTop && !isSettling)) isFollowing.value = isAtPresent
    lastTop = element.scrollTop
  })
  useResizeObserver(() => [scroller.value, scroller.value?.querySelector('div')], follow)
  // In the next frame, since measuring now would lay the whole page out a second time.
  watch(entries, () => {
    isSettling = true
    requestAnimationFrame(follow)
  })
  watch(presentSeq, () => store.mode === 'replay' && (isFollowing.value = true))
  return { entries, presentSeq, hasEarlier, isFollowing, showEarlier, showLatest }
}
