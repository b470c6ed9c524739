import type { Sprite } from '../layout/sprites'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'

export type Emphasis = 'selected' | 'target' | 'recent' | 'marked' | 'dimmed'

/** Returns what tells how a card stands out. `recentKeys` are the cards that another player has just touched. */
export function useEmphasis(): (sprite: Sprite, recentKeys?: string[]) => Emphasis | undefined {
  const { table } = useTable()
  const { aim, isSelected } = useSelection()
  return (sprite, recentKeys) => {
    if (isSelected(sprite.key)) return 'selected'
    if (aim.value) return aim.value.canHit(sprite) ? 'target' : 'dimmed'
    if (sprite.zone === 'life' && table.value.seats[sprite.seat]?.markedLife.includes(sprite.index)) return 'marked'
    if (recentKeys?.includes(sprite.key)) return 'recent'
    return sprite.zone === 'actionPoints' && sprite.card?.isTapped ? 'dimmed' : undefined
  }
}
