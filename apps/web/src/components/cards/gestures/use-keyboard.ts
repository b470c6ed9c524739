import { useEventListener } from '@vueuse/core'
import { type ComputedRef, nextTick, watch } from 'vue'
import { type Action, pickActions } from '../actions/action'
import { actionIdsFor } from '../actions/keymap'
import { useCardActions } from '../actions/use-card-actions'
import type { Place } from '../layout/places'
import type { Point } from '../layout/rect'
import type { Sprite } from '../layout/sprites'
import { useBoard } from '../state/use-board'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import { useTaps } from './use-taps'

const DIRECTIONS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
])

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('input, textarea, select')
}

/** The nearest card that way; straight ahead counts as nearer than off to a side. */
function nextSprite(sprites: Sprite[], from: Sprite, direction: Point): Sprite | undefined {
  const ahead = (sprite: Sprite): number => (sprite.x - from.x) * direction.x + (sprite.y - from.y) * direction.y
  const aside = (sprite: Sprite): number =>
    Math.abs((sprite.x - from.x) * direction.y + (sprite.y - from.y) * direction.x)
  const cost = (sprite: Sprite): number => ahead(sprite) + aside(sprite) * (direction.y === 0 ? 4 : 0.4)
  const candidates = sprites.filter((sprite) => ahead(sprite) > (direction.y === 0 ? 1 : 24))
  return candidates.sort((left, right) => cost(left) - cost(right))[0]
}

/** Plays the table by keys. A card key acts on the selection, else on the focused card, else on the one under the mouse. */
export function useKeyboard(tableActions: ComputedRef<Action[]>): void {
  const { places, nearSeat, ownSide } = useTable()
  const board = useBoard()
  const selection = useSelection()
  const { groupsFor } = useCardActions()
  const { openMenu } = useTaps()

  const focus = (sprite: Sprite | undefined): void => sprite && board.elementOf(sprite.key)?.focus()
  const reachable = (): Sprite[] =>
    board.sprites.value.filter((sprite) => !sprite.isBuried && (selection.aim.value?.canHit(sprite) ?? true))
  const hand = (): Sprite[] =>
    board.sprites.value
      .filter(({ seat, zone }) => seat === nearSeat.value && zone === 'hand')
      .sort((left, right) => left.x - right.x)

  function focused(selector = ':focus'): Sprite | undefined {
    return board.spriteOf(board.element.value?.querySelector<HTMLElement>(`[data-key]${selector}`)?.dataset.key)
  }

  // A card that was clicked keeps the focus, which must not outrank the one now under the mouse.
  let isFocusByKey = false
  useEventListener('pointerdown', () => (isFocusByKey = false))

  function subjects(): Place[] {
    if (selection.selected.value.length > 0) return selection.selected.value
    const place = (isFocusByKey ? focused() : undefined) ?? places.value.get(selection.hoveredKey.value ?? '')
    return place ? [place] : []
  }

  function navigate(event: KeyboardEvent): boolean {
    const current = focused()
    const direction = DIRECTIONS.get(event.code)
    const digit = /^Digit(\d)$/.exec(event.code)?.[1]
    if (direction) focus(current ? nextSprite(reachable(), current, direction) : (hand()[0] ?? reachable()[0]))
    else if (digit) focus(hand()[(Number(digit) + 9) % 10])
    else if (event.code === 'Enter' && current && !selection.aim.value) openMenu(current, board.toViewport(current))
    else return false
    return true
  }

  useEventListener('keydown', (event) => {
    const isElsewhere =
      event.target instanceof Element &&
      event.target.closest('[role=dialog], [role=alertdialog], [role=menu], [role=slider]')
    if (isTyping(event) || isElsewhere || event.defaultPrevented) return
    if (event.code === 'Escape') return selection.clear()
    // In a replay the arrows step through it.
    const canNavigate = !event.ctrlKey && !event.metaKey && !event.altKey && (focused() ?? ownSide.value)
    const hasNavigated = canNavigate && navigate(event)
    if (hasNavigated || event.code === 'Tab') isFocusByKey = true
    const [chosen] = hasNavigated
      ? []
      : pickActions([...groupsFor(subjects()).flat(), ...tableActions.value], actionIdsFor(event))
    if (hasNavigated || chosen) event.preventDefault()
    if (!event.repeat) chosen?.run()
  })

  watch(selection.aim, async (aim) => {
    await nextTick()
    if (aim && isFocusByKey) focus(reachable().sort((left, right) => left.x - right.x)[0])
  })
}
