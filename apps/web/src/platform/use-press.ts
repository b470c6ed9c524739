import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'

export interface PressHandlers<Subject> {
  /** A finger or pen held still. */
  hold?(subject: Subject, event: PointerEvent): void
  /** For a hold that opens nothing over the subject. */
  canDragAfterHold?: boolean
  /** Gets the event that began the press, and returns whether the subject can be dragged. */
  dragStart?(subject: Subject, event: PointerEvent): boolean
  dragMove?(event: PointerEvent): void
  /** Without an event, the drag was broken off. */
  dragEnd?(event?: PointerEvent): void
}

export interface Press<Subject> {
  begin(subject: Subject, event: PointerEvent): void
  /** Whether a click came from a finger. */
  wasTouch(): boolean
}

const HOLD_MS = 420
/** How many pixels a pointer may stray before its press is a drag. */
const USUAL_SLOP = { mouse: 4, finger: 9 }

/** Tells a click from a hold from a drag. It follows one pointer, and lets go whenever that pointer may have been lost. */
export function usePress<Subject>(handlers: PressHandlers<Subject>, slop = USUAL_SLOP): Press<Subject> {
  let press: { subject: Subject; start: PointerEvent; stage: 'down' | 'held' | 'dragging' } | undefined
  let holdTimer: ReturnType<typeof setTimeout> | undefined
  let shouldEatClick = false
  let wasTouch = false

  function finish(event?: PointerEvent): void {
    clearTimeout(holdTimer)
    const stage = press?.stage
    press = undefined
    if (stage === 'dragging') handlers.dragEnd?.(event)
  }

  function begin(subject: Subject, event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return
    finish()
    const current = (press = { subject, start: event, stage: 'down' })
    if (event.pointerType === 'mouse' || !handlers.hold) return
    holdTimer = setTimeout(() => {
      if (!handlers.canDragAfterHold) press = { ...current, stage: 'held' }
      shouldEatClick = true
      handlers.hold?.(subject, event)
    }, HOLD_MS)
  }

  useEventListener('pointermove', (event) => {
    if (press?.start.pointerId !== event.pointerId) return
    // The button came up somewhere that the page could not see.
    if (event.pointerType === 'mouse' && event.buttons === 0) return finish()
    const distance = Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY)
    if (press.stage === 'down' && distance > (event.pointerType === 'mouse' ? slop.mouse : slop.finger)) {
      clearTimeout(holdTimer)
      if (!handlers.dragStart?.(press.subject, press.start)) return finish()
      press.stage = 'dragging'
      shouldEatClick = true
    }
    if (press.stage === 'dragging') handlers.dragMove?.(event)
  })
  useEventListener('pointerup', (event) => press?.start.pointerId === event.pointerId && finish(event))
  useEventListener('pointercancel', (event) => press?.start.pointerId === event.pointerId && finish())
  useEventListener('blur', () => finish())
  useEventListener(document, 'visibilitychange', () => finish())
  useEventListener('keydown', ({ code }) => code === 'Escape' && finish())
  onScopeDispose(finish)

  const capture = { capture: true }
  const noteNewPress = ({ isPrimary, pointerType }: PointerEvent): void => {
    if (isPrimary) shouldEatClick = false
    wasTouch = pointerType !== 'mouse'
  }
  useEventListener('pointerdown', noteNewPress, capture)
  // The click that ends a hold or a drag must not land on whatever that gesture has just opened.
  const eatClick = (event: MouseEvent): void => {
    if (shouldEatClick && event.detail > 0) event.stopPropagation()
    shouldEatClick = false
  }
  useEventListener('click', eatClick, capture)
  // A touch is followed by mouse events, which would take the focus from what the gesture opened.
  useEventListener('touchend', (event) => shouldEatClick && event.cancelable && event.preventDefault())
  // Chromium takes a quick drag for a fling, even where nothing scrolls, and then spends the next tap on stopping it.
  const preventFling = (event: TouchEvent): void => {
    if (press?.stage === 'dragging' && event.cancelable) event.preventDefault()
  }
  if (handlers.dragStart) useEventListener('touchmove', preventFling, { passive: false })

  return { begin, wasTouch: () => wasTouch }
}
