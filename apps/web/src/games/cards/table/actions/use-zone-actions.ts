import { cardsIn, fieldCards, type ReadonlyCard, type ReadonlySide, type Zone } from '@playuniare/core/cards'
import { ACTION_POINT_CARD_COUNT } from '@playuniare/core/decks'
import { useRoomStore } from '@/room/store'
import { placesIn } from '../layout/places'
import { useCardActionsText } from '../locales/card-actions'
import { useBoard } from '../state/use-board'
import { type CountPurpose, useOverlays } from '../state/use-overlays'
import { useTable } from '../state/use-table'
import { type Action, action, offered } from './action'
import { useCardMoves } from './use-card-moves'

const USUAL_LOOKS = [3, 4, 5, 7]

/** Returns the way to list, in groups, what a player can do with one of their zones as a whole. */
export function useZoneActions(): (zone: Zone) => Action[][] {
  const store = useRoomStore()
  const { table, nearSeat, ownSide, send } = useTable()
  const { move, aimAtOwnCard } = useCardMoves()
  const { sheet } = useOverlays()
  const { isHandSorted } = useBoard()

  const askCount = (purpose: CountPurpose): Action => action(purpose, () => (sheet.value = { kind: 'count', purpose }))
  const tap = (cards: ReadonlyCard[], isTapped: boolean): unknown =>
    send({ type: 'cards-tapped', instanceIds: cards.map(({ instanceId }) => instanceId), isTapped })

  function deck(side: ReadonlySide): Action[][] {
    const [top] = placesIn(table.value, nearSeat.value, 'deck')
    if (!top) return []
    const flipTop = (): unknown =>
      send({ type: 'card-flipped', from: { zone: 'deck', index: 0 }, isFaceUp: !top.card?.isFaceUp })
    const looks = USUAL_LOOKS.map((count) => ({
      label: String(count),
      name: useCardActionsText().t('lookAtTop', { count }),
      run: () => send({ type: 'look-started', kind: 'top', count }),
    }))
    return [
      [
        { ...askCount('lookTop'), choices: looks },
        action('revealOne', () => move([top], 'reveal')),
        askCount('revealTop'),
        action('search', () => send({ type: 'look-started', kind: 'search' })),
        askCount('lookBottom'),
      ],
      offered(
        action('draw', () => send({ type: 'card-drawn' })),
        askCount('drawMany'),
        !table.value.turn?.hasDrawnExtra && action('drawExtra', () => send({ type: 'extra-card-drawn' })),
        action('shuffle', () => send({ type: 'deck-shuffled' })),
      ),
      offered(
        askCount('topToSideline'),
        action('topToLife', () => move([top], 'life')),
        action('topToRemoval', () => move([top], 'removal')),
        fieldCards(side).length > 0 && action('topBeneath', () => aimAtOwnCard([top], 'tuck')),
        action('flipTop', flipTop),
        side.deck && action('odds', () => (sheet.value = { kind: 'odds' })),
      ),
    ]
  }

  function actionPoints(side: ReadonlySide): Action[] {
    const resting = cardsIn(side.zones.actionPoints).filter(({ isTapped }) => isTapped)
    return offered(
      action('payActionPoint', () => send({ type: 'action-point-paid' })),
      resting.length > 0 && action('standActionPoint', () => tap(resting.slice(-1), false)),
      side.actionPointsAdded < ACTION_POINT_CARD_COUNT &&
        action('addActionPoint', () => send({ type: 'action-point-added' })),
    )
  }

  function hand({ isHandShown, handGuests }: ReadonlySide): Action[] {
    const canOpen = store.mode === 'online' && !store.room?.tournament
    return offered(
      action(isHandSorted.value ? 'unsortHand' : 'sortHand', () => (isHandSorted.value = !isHandSorted.value)),
      table.value.seats.length > 1 &&
        action(isHandShown ? 'hideHand' : 'showHand', () => send({ type: 'hand-shown', isShown: !isHandShown })),
      canOpen && action('openHand', () => (sheet.value = { kind: 'open-hand' })),
      handGuests.length > 0 && action('closeHand', () => send({ type: 'hand-opened', isOpen: false })),
    )
  }

  function life(side: ReadonlySide): Action[] {
    if (side.zones.life.length === 0) return []
    return [
      action('openLife', () => (sheet.value = { kind: 'life', seat: nearSeat.value })),
      action('lookLife', () => send({ type: 'look-started', kind: 'life' })),
    ]
  }

  function field(side: ReadonlySide): Action[] {
    const cards = fieldCards(side)
    return cards.length > 0
      ? [action('standAll', () => tap(cards, false)), action('restAll', () => tap(cards, true))]
      : []
  }

  return (zone) => {
    const side = ownSide.value
    if (!side) return []
    if (zone === 'deck') return deck(side)
    const list = {
      actionPoints,
      hand,
      life,
      frontLine: field,
      energyLine: field,
      sideline: null,
      removal: null,
      reveal: null,
    }[zone]
    return list ? [list(side)].filter((group) => group.length > 0) : []
  }
}
