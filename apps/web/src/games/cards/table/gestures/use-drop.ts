import { isLine, slotPosition } from '@playuniare/core/cards'
import { type Action, action, offered } from '../actions/action'
import { DECK_BOTTOM, isFieldPlace, useCardMoves } from '../actions/use-card-moves'
import type { DropTarget } from '../layout/drop-target'
import type { Place } from '../layout/places'
import { centerOf } from '../layout/rect'
import { useBoard } from '../state/use-board'
import { useOverlays } from '../state/use-overlays'
import { useTable } from '../state/use-table'

/** Returns the function that plays a drop. Where a drop could mean several moves, it opens a menu of them. */
export function useDrop(): (places: Place[], target: DropTarget, isFaceDown?: boolean) => void {
  const { move, stack, raidAndPay, fight } = useCardMoves()
  const { ownSide } = useTable()
  const { menu } = useOverlays()
  const { toViewport, isHandSorted } = useBoard()

  return (places, target, isFaceDown = false) => {
    const [first] = places
    if (!first) return
    if (target.kind === 'attack') return fight(first, target.target)
    const ask = (actions: Action[]): void => {
      menu.value = { at: toViewport(centerOf(target.rect)), groups: [actions] }
    }
    const { zone } = target.area
    const facing = isFaceDown ? { isFaceUp: false } : {}
    const inSlot = { ...facing, position: slotPosition(target.slot) }
    if (target.kind === 'stack') {
      const stacking = (mode: 'raid' | 'tuck' | 'swap' | 'replace'): Action =>
        action(mode, () => stack(places, target.occupant, mode, facing))
      const isSingle = places.length === 1
      const hasActionPoint = ownSide.value?.zones.actionPoints.some((card) => !card?.isTapped)
      const canPay = isSingle && first.zone === 'hand' && !isFaceDown && hasActionPoint
      return ask(
        offered(
          isSingle && stacking('raid'),
          canPay && action('raidAndPay', () => raidAndPay(first, target.occupant, false)),
          canPay && zone === 'energyLine' && action('raidForward', () => raidAndPay(first, target.occupant, true)),
          stacking('tuck'),
          !isFaceDown && action('tuckFaceUp', () => stack(places, target.occupant, 'tuck', { isFaceUp: true })),
          isSingle && stacking(isFieldPlace(first) ? 'swap' : 'replace'),
          action('placeBeside', () => move(places, zone, inSlot)),
        ),
      )
    }
    if (zone === 'deck')
      return ask([
        action('toDeckTop', () => move(places, zone)),
        action('toDeckBottom', () => move(places, zone, DECK_BOTTOM)),
      ])
    if (zone !== 'hand') return move(places, zone, isLine(zone) ? inSlot : facing)
    const isInHand = places.every((place) => place.zone === 'hand')
    if (isInHand && (isHandSorted.value || target.handIndex === first.index)) return
    move(places, zone, { toIndex: target.handIndex })
  }
}
