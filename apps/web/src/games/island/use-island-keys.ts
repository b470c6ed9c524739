import { computed, type ComputedRef } from 'vue'
import { type KeySection, placeOfDigit, useKeys } from '@/platform/keys'
import { useIslandText } from './locales/island'
import { useIsland } from './use-island'
import { PURCHASES, useMoves } from './use-moves'
import { usePlacing } from './use-placing'

/** Plays the island by keys, and lists them. Those that pick a spot are the spots' own. */
export function useIslandKeys(): ComputedRef<KeySection[]> {
  const { t } = useIslandText()
  const { sheet, ownSeat } = useIsland()
  const { next, canTrade, buy, moveOn } = useMoves()
  const { cancel } = usePlacing()

  useKeys((chord) => {
    if (ownSeat.value === undefined) return undefined
    const purchase = PURCHASES[placeOfDigit(chord) ?? -1]
    if (purchase) return () => buy(purchase)
    return {
      KeyR: next.value === 'roll' && moveOn,
      KeyE: next.value === 'endTurn' && moveOn,
      KeyT: canTrade.value && (() => (sheet.value = 'trade')),
      KeyD: () => (sheet.value = 'cards'),
      Escape: cancel,
    }[chord]
  })

  return computed(() => [
    {
      title: t('keys.turn'),
      rows: [
        ['R', t('roll')],
        ['1–4', PURCHASES.map((purchase) => t(`pieces.${purchase}`)).join(' / ')],
        ['T', t('trade.title')],
        ['D', t('cards.title')],
        ['E', t('endTurn')],
      ],
    },
    {
      title: t('keys.placing'),
      rows: [
        ['← ↑ ↓ →', t('keys.arrows')],
        ['Enter', t('keys.enter')],
        ['Esc', t('keys.escape')],
      ],
    },
  ])
}
