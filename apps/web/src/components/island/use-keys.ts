import type { Purchase } from '@playuniare/core/island'
import { useEventListener } from '@vueuse/core'
import { useUndo } from '@/room/use-undo'
import { useIsland } from './use-island'
import { useMoves } from './use-moves'
import { usePlacing } from './use-placing'

export const PURCHASES: Purchase[] = ['road', 'settlement', 'city', 'card']

/** By physical key, so that they work under a Korean IME. */
export function useKeys(): void {
  const { sheet, ownSeat } = useIsland()
  const { next, canTrade, buy, moveOn } = useMoves()
  const { cancel } = usePlacing()
  const { undo } = useUndo()
  const keys = new Map<string, () => unknown>([
    ...PURCHASES.map((purchase, index) => [`Digit${index + 1}`, () => buy(purchase)] as const),
    ['KeyR', () => next.value === 'roll' && moveOn()],
    ['KeyE', () => next.value === 'endTurn' && moveOn()],
    ['KeyT', () => canTrade.value && (sheet.value = 'trade')],
    ['KeyD', () => (sheet.value = 'cards')],
    ['Slash', () => (sheet.value = 'rules')],
    ['Escape', cancel],
  ])

  useEventListener('keydown', (event) => {
    const isElsewhere =
      event.target instanceof Element && event.target.closest('input, textarea, [role=dialog], [role=menu]')
    if (isElsewhere || event.repeat || event.altKey || ownSeat.value === undefined) return
    const run = event.ctrlKey || event.metaKey ? event.code === 'KeyZ' && undo : keys.get(event.code)
    if (!run) return
    event.preventDefault()
    run()
  })
}
