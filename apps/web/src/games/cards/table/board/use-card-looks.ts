import type { Face } from '@playuniare/core/cards'
import { computed, type ComputedRef, type CSSProperties } from 'vue'
import { upFace } from '../layout/places'
import { type Sprite, transformOf } from '../layout/sprites'
import { useBoard } from '../state/use-board'
import { useTable } from '../state/use-table'
import { describePlace } from './describe-place'
import { keepOrder } from './keep-order'
import { badgesOf, cornerOf, type Pill } from './pills'
import { useEmphasis } from './use-emphasis'

/** All that a card's element shows. */
export interface CardLook {
  sprite: Sprite
  /** Undefined for a card that shows its back. */
  face: Face | undefined
  label: string
  classes: string
  placement: CSSProperties
  corner: Pill | undefined
  badges: Pill[][]
  isPressed: boolean
  isDragged: boolean
  isTabStop: boolean
}

interface Handling {
  draggedKeys: string[]
  recentKeys: string[]
  focusedKey: string | undefined
}

const DRAGGED_LAYER = 300

export function useCardLooks(getHandling: () => Handling): ComputedRef<CardLook[]> {
  const { nearSeat, seatName } = useTable()
  const { sprites, spriteOf } = useBoard()
  const emphasisOf = useEmphasis()
  const ordered = computed<Sprite[]>((last = []) => keepOrder(sprites.value, last))
  const isHeld = ({ seat, zone }: Sprite): boolean => zone === 'hand' && seat === nearSeat.value

  return computed(() => {
    const { draggedKeys, recentKeys, focusedKey } = getHandling()
    // The arrow keys move between cards, so the whole table is one stop for Tab.
    const candidates = [spriteOf(focusedKey), sprites.value.find(isHeld), ...sprites.value]
    const tabStop = candidates.find((sprite) => sprite && !sprite.isBuried)
    return ordered.value.map((sprite) => {
      const emphasis = emphasisOf(sprite, recentKeys)
      const isDragged = draggedKeys.includes(sprite.key) || draggedKeys.includes(sprite.card?.coveredBy ?? '')
      return {
        sprite,
        face: upFace(sprite),
        label: describePlace(sprite, seatName(sprite.seat)),
        classes: [emphasis, isHeld(sprite) ? 'held' : ''].join(' '),
        placement: { zIndex: sprite.layer + (isDragged ? DRAGGED_LAYER : 0), transform: transformOf(sprite) },
        corner: cornerOf(sprite, emphasis === 'marked'),
        badges: badgesOf(sprite),
        isPressed: emphasis === 'selected' || emphasis === 'marked',
        isDragged,
        isTabStop: sprite === tabStop,
      }
    })
  })
}
