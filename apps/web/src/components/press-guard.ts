import { refAutoReset, useEventListener, useMutationObserver } from '@vueuse/core'
import type { Ref } from 'vue'
import { isField } from '@/platform/keys'

// A press does what the player saw: the second press of a double tap, or a held key, never lands on something new.
// A control's meaning is its element and its words. Where those mislead, it says what it means in `data-meaning`.

const GUARD_MS = 700
/** On a slow line, the answer to a tap may come just as an impatient finger taps again. */
const FINGER_LINGERS_MS = 2000
/** How far, in pixels, the second press of a double tap may stray from the first. */
const REACH = { mouse: 8, finger: 24 }
const CONTROLS = '[data-meaning], button, a, label, [role=button], [role^=menuitem], [role=option]'

export interface Circle {
  x: number
  y: number
  radius: number
}

interface Sight {
  element?: Element
  words?: string
}

function lookAt({ x, y }: Circle): Sight {
  const top = document.elementsFromPoint(x, y).find((element) => !element.matches('[data-press-shield]'))
  const control = top?.closest(CONTROLS)
  if (!control) return { element: top }
  const meaning = control.getAttribute('data-meaning')
  if (meaning) return { words: meaning }
  // Only letters, since a count that goes up with each press is no new meaning.
  return { element: control, words: (control.getAttribute('aria-label') ?? control.textContent).replace(/\P{L}/gu, '') }
}

/** Where presses are ignored for now: around the pointer, for a moment after what lies under it has changed. */
export function useGuardedCircle(): Readonly<Ref<Circle | undefined>> {
  const guarded = refAutoReset<Circle | undefined>(undefined, GUARD_MS)
  let pointer: { circle: Circle; seen: Sight; until: number } | undefined

  function forget(): void {
    pointer = undefined
    if (guarded.value) guarded.value = undefined
  }

  function settleAt({ x, y, pointerType }: PointerEvent): void {
    const isMouse = pointerType === 'mouse'
    const circle = { x, y, radius: isMouse ? REACH.mouse : REACH.finger }
    forget()
    pointer = { circle, seen: lookAt(circle), until: isMouse ? Infinity : performance.now() + FINGER_LINGERS_MS }
  }

  function isWithin(circle: Circle | undefined, { x, y }: PointerEvent): boolean {
    return circle !== undefined && Math.hypot(x - circle.x, y - circle.y) <= circle.radius
  }

  function follow(event: PointerEvent): void {
    if (isWithin(pointer?.circle, event)) return
    if (event.buttons === 0) settleAt(event)
    else forget()
  }

  function lookAgain(): void {
    if (!pointer || performance.now() > pointer.until) return
    const sight = lookAt(pointer.circle)
    if (sight.element !== pointer.seen.element || sight.words !== pointer.seen.words) guarded.value = pointer.circle
    pointer.seen = sight
  }

  const early = { capture: true, passive: true }
  useEventListener('pointerdown', (event) => isWithin(guarded.value, event) || settleAt(event), early)
  useEventListener('pointermove', follow, early)
  // Whoever scrolls or types is not in the middle of a double tap.
  useEventListener(['pointercancel', 'wheel', 'keydown'], forget, early)
  useMutationObserver(document.body, lookAgain, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['aria-label', 'data-meaning'],
  })
  return guarded
}

let lastKey: { code: string; meaning: string; at: number } | undefined

/** Whether a shortcut may act: not if the same key meant something else a moment ago. */
export function isKeyMeant(code: string, meaning: string): boolean {
  if (lastKey?.code === code && lastKey.meaning !== meaning && performance.now() - lastKey.at < GUARD_MS) return false
  lastKey = { code, meaning, at: performance.now() }
  return true
}

/** A held Enter or Space presses once, and not again on whatever has the focus next. */
export function useKeyGuard(): void {
  function guard(event: KeyboardEvent): void {
    if (event.code !== lastKey?.code) lastKey = undefined
    const isTyping = event.key === ' ' ? isField(event.target) : event.target instanceof HTMLTextAreaElement
    if (!event.repeat || !['Enter', ' '].includes(event.key) || isTyping) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  useEventListener('keydown', guard, { capture: true })
  useEventListener('pointerdown', () => (lastKey = undefined), { capture: true })
}
