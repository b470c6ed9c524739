import { useEventListener } from '@vueuse/core'
import { type ComputedRef, nextTick, watch } from 'vue'
import { isKeyMeant } from '@/components/press-guard'
import { ARROW_DIRECTIONS, nearestToward, ownsItsKeys, placeOfDigit } from '@/platform/keys'
import { type Action, pickActions } from '../actions/action'
import { actionIdsFor } from '../actions/keymap'
import { useCardActions } from '../actions/use-card-actions'
import type { Place } from '../layout/places'
import type { Sprite } from '../layout/sprites'
import { useBoard } from '../state/use-board'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import { useTaps } from './use-taps'

/** Left and right keep the focus in its row. Up and down take the next row, even if its cards lie far to one side. */
const SIDEWAYS = { asideCost: 4, leastAhead: 1 }
const ACROSS_ROWS = { asideCost: 0.4, leastAhead: 24 }

/** Plays the table by keys. A card key acts on the selection, else on the focused card, else on the one under the mouse. */
export function useKeyboard(tableActions: ComputedRef<Action[]>): void {
  const { table, places, nearSeat, ownSide } = useTable()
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

  /** Start turn and End turn share a key, which ends the turn once its player has gone ahead by hand. */
  function keyedActions(): Action[] {
    return tableActions.value.filter(({ id }) => id !== 'startTurn' || table.value.turn?.phase === 'start')
  }

  function navigate(event: KeyboardEvent): boolean {
    const current = focused()
    const direction = ARROW_DIRECTIONS.get(event.code)
    const digit = placeOfDigit(event.code)
    if (direction && current)
      focus(nearestToward(reachable(), current, direction, direction.y ? ACROSS_ROWS : SIDEWAYS))
    else if (direction) focus(hand()[0] ?? reachable()[0])
    else if (digit !== undefined) focus(hand()[digit])
    else if (event.code === 'Enter' && current && !selection.aim.value) openMenu(current, board.toViewport(current))
    else return false
    return true
  }

  useEventListener('keydown', (event) => {
    if (ownsItsKeys(event.target) || event.defaultPrevented) return
    if (event.code === 'Escape') return selection.clear()
    // In a replay the arrows step through it.
    const canNavigate = !event.ctrlKey && !event.metaKey && !event.altKey && (focused() ?? ownSide.value)
    const hasNavigated = canNavigate && navigate(event)
    if (hasNavigated || event.code === 'Tab') isFocusByKey = true
    const [chosen] = hasNavigated
      ? []
      : pickActions([...groupsFor(subjects()).flat(), ...keyedActions()], actionIdsFor(event))
    if (hasNavigated || chosen) event.preventDefault()
    if (chosen && !event.repeat && isKeyMeant(event.code, chosen.meaning)) chosen.run()
  })

  watch(selection.aim, async (aim) => {
    await nextTick()
    if (aim && isFocusByKey) focus(reachable().sort((left, right) => left.x - right.x)[0])
  })
}
