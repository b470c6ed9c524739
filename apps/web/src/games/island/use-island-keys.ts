import { PURCHASES } from '@playuniare/core/island'
import { computed, type ComputedRef } from 'vue'
import { type KeySection, placeOfDigit, useKeys } from '@/platform/keys'
import { useIslandText } from './locales/island'
import { useTradeText } from './locales/trade'
import { useIsland } from './use-island'
import { useMoves } from './use-moves'
import { usePlacing } from './use-placing'

/** Plays the island by keys, and lists them. Those that pick a spot are the spots' own. */
export function useIslandKeys(): ComputedRef<KeySection[]> {
  const { t } = useIslandText()
  const tradeText = useTradeText()
  const { sheet, ownSeat } = useIsland()
  const { next, canTrade, buy, trade, moveOn } = useMoves()
  const { cancel } = usePlacing()

  useKeys((chord) => {
    if (ownSeat.value === undefined) return undefined
    const purchase = PURCHASES[placeOfDigit(chord) ?? -1]
    if (purchase) return () => buy(purchase)
    return {
      KeyR: next.value === 'roll' && moveOn,
      KeyE: next.value === 'endTurn' && moveOn,
      KeyT: canTrade.value && (() => trade()),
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
        ['T', tradeText.t('title')],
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
        ['+ − 0', t('keys.zoom')],
      ],
    },
  ])
}
