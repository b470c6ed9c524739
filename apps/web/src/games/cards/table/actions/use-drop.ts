import { isLine, slotPosition } from '@playuniare/core/cards'
import type { DropTarget } from '../layout/drop-target'
import type { Place } from '../layout/places'
import { centerOf } from '../layout/rect'
import { useBoard } from '../state/use-board'
import { useOverlays } from '../state/use-overlays'
import { type Action, action, offered } from './action'
import { DECK_BOTTOM, isFieldPlace, useCardMoves } from './use-card-moves'

/** Returns what carries out a drop, or asks which of several things it meant. */
export function useDrop(): (places: Place[], target: DropTarget, isFaceDown?: boolean) => void {
  const { move, stack, attack } = useCardMoves()
  const { menu } = useOverlays()
  const { toViewport, isHandSorted } = useBoard()

  return (places, target, isFaceDown = false) => {
    const [first] = places
    if (!first) return
    if (target.kind === 'attack') return attack(first, target.target)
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
      return ask(
        offered(
          isSingle && stacking('raid'),
          stacking('tuck'),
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
