import type { Face } from '@playuniare/core/cards'
import { computed, type ComputedRef, type CSSProperties } from 'vue'
import { upFace } from '../layout/places'
import { type Sprite, transformOf } from '../layout/sprites'
import { useBoard } from '../state/use-board'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import { describePlace } from './describe-place'
import { badgesOf, cornerOf, type Pill } from './pills'

/** All that a card's element shows. */
export interface CardLook {
  sprite: Sprite
  /** Undefined for a card that shows its back. */
  face: Face | undefined
  label: string
  /** What a press on it is about. A pile is one control, whichever card lies on top. */
  meaning: string
  classes: string
  placement: CSSProperties
  corner: Pill | undefined
  badges: Pill[][]
  isPressed: boolean
  isDragged: boolean
  isTabStop: boolean
}

type Emphasis = 'selected' | 'target' | 'recent' | 'marked' | 'dimmed'

interface Handling {
  draggedKeys: string[]
  /** The cards that another player has just touched. */
  recentKeys: string[]
  focusedKey: string | undefined
}

const DRAGGED_LAYER = 300

/** Keeps items in their last order, with new ones at the end, since an element that moves in the DOM loses the focus. */
export function keepOrder<Item extends { key: string }>(items: Item[], last: Item[]): Item[] {
  const ranks = new Map(last.map(({ key }, rank) => [key, rank]))
  const rankOf = ({ key }: Item): number => ranks.get(key) ?? last.length
  return items.toSorted((left, right) => rankOf(left) - rankOf(right))
}

export function useCardLooks(getHandling: () => Handling): ComputedRef<CardLook[]> {
  const { table, nearSeat, seatName } = useTable()
  const { sprites, spriteOf } = useBoard()
  const { aim, isSelected } = useSelection()
  const ordered = computed<Sprite[]>((last = []) => keepOrder(sprites.value, last))
  const isHeld = ({ seat, zone }: Sprite): boolean => zone === 'hand' && seat === nearSeat.value

  function emphasisOf(sprite: Sprite, recentKeys: string[]): Emphasis | undefined {
    if (isSelected(sprite.key)) return 'selected'
    if (aim.value) return aim.value.canHit(sprite) ? 'target' : 'dimmed'
    if (sprite.zone === 'life' && table.value.seats[sprite.seat]?.markedLife.includes(sprite.index)) return 'marked'
    if (recentKeys.includes(sprite.key)) return 'recent'
    return sprite.zone === 'actionPoints' && sprite.card?.isTapped ? 'dimmed' : undefined
  }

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
        meaning:
          `${sprite.seat} ${sprite.zone} ${['deck', 'actionPoints'].includes(sprite.zone) ? '' : sprite.key}`.trim(),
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
