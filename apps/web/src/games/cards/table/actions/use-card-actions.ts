import { BP_STEP, cardsBeneath, fieldCards, isHiddenZone, MAX_BP_CHANGE, type Zone } from '@playuniare/core/cards'
import { usePings } from '../board/use-pings'
import { knownFace, nameOfPlace, type Place } from '../layout/places'
import { useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import { type Action, action, offered, pickActions } from './action'
import type { ActionId } from './action-looks'
import { DECK_BOTTOM, isFieldPlace, useCardMoves } from './use-card-moves'

export interface CardActions {
  /** All that can be done with these cards, in groups. */
  groupsFor(places: Place[]): Action[][]
  /** The likeliest of them first. */
  likeliestFor(places: Place[]): Action[]
}

const LIKELIEST: Partial<Record<Zone, ActionId[]>> = {
  hand: ['toEnergyLine', 'toFrontLine', 'raid', 'toReveal', 'toSideline', 'zoom'],
  frontLine: [
    'block',
    'attack',
    'rest',
    'stand',
    'toSideline',
    'raiseBp',
    'lowerBp',
    'toEnergyLine',
    'editMarks',
    'openStack',
  ],
  energyLine: ['toFrontLine', 'rest', 'stand', 'toSideline', 'raiseBp', 'toHand', 'editMarks', 'openStack'],
  reveal: ['toSideline', 'toHand', 'raid', 'toDeckBottom', 'toDeckTop', 'toRemoval', 'zoom'],
  life: ['toHand', 'toSideline', 'flip', 'toReveal'],
}
const OTHERWISE: ActionId[] = [
  'toHand',
  'toFrontLine',
  'toEnergyLine',
  'toSideline',
  'toRemoval',
  'toDeckTop',
  'toDeckBottom',
]

export function useCardActions(): CardActions {
  const { table, ownSide, isOwn, send } = useTable()
  const { move, attack, aimAtOwnCard } = useCardMoves()
  const { sheet, zoomed } = useOverlays()
  const selection = useSelection()
  const { pointAt } = usePings()

  function viewing(place: Place): Action[] {
    const { card, key } = place
    const face = knownFace(card)
    const side = table.value.seats[place.seat]
    const isStack = card && side && cardsBeneath(side, card).length > 0
    return offered(
      ownSide.value && table.value.seats.length > 1 && place.zone !== 'hand' && action('point', () => pointAt(place)),
      face && action('zoom', () => (zoomed.value = face)),
      isStack && action('openStack', () => (sheet.value = { kind: 'stack', key })),
    )
  }

  function fighting(place: Place): Action[] {
    const { attack: current, seats } = table.value
    const isDefending = current && current.seat !== place.seat && !current.isAnswered
    const isTarget = (target: Place): boolean => !isOwn(target) && isFieldPlace(target)
    const block = (attackId: number): void => {
      void send({ type: 'attack-answered', attackId, blockerId: place.key })
      selection.clear()
    }
    return offered(
      isDefending ? action('block', () => block(current.attackId)) : action('attack', () => attack(place)),
      seats.some((side, seat) => seat !== place.seat && fieldCards(side).length > 0) &&
        action(
          'attackCard',
          () => (selection.aim.value = { kind: 'attack', canHit: isTarget, hit: (target) => attack(place, target) }),
        ),
    )
  }

  function changing(places: Place[]): Action[] {
    const instanceIds = places.map(({ key }) => key)
    const isTapped = places.some(({ card }) => !card?.isTapped)
    const isFaceUp = places.some(({ card }) => !card?.isFaceUp)
    const canTap = places.every(({ zone, card }) => !isHiddenZone(zone) && card?.coveredBy === undefined)
    const isOnField = places.every(isFieldPlace)
    const tap = (): void => {
      void send({ type: 'cards-tapped', instanceIds, isTapped })
      selection.clear()
    }
    const changeBp = (change: number): void => {
      for (const { key, card } of places) {
        const bpThisTurn = (card?.marks?.bpThisTurn ?? 0) + change
        if (Math.abs(bpThisTurn) <= MAX_BP_CHANGE)
          void send({ type: 'card-annotated', instanceId: key, marks: { bpThisTurn } })
      }
    }
    const [only] = places.length === 1 ? places : []
    return offered(
      canTap && action(isTapped ? 'rest' : 'stand', tap),
      isOnField && action('raiseBp', () => changeBp(BP_STEP)),
      isOnField && action('lowerBp', () => changeBp(-BP_STEP)),
      isOnField && only && action('editMarks', () => (sheet.value = { kind: 'marks', key: only.key })),
      places.every(({ zone }) => zone !== 'hand') &&
        action('flip', () =>
          places.forEach((place) => send({ type: 'card-flipped', ...nameOfPlace(place), isFaceUp })),
        ),
    )
  }

  function moving(places: Place[]): Action[][] {
    const to = (id: ActionId, zone: Zone): Action | false =>
      places.some((place) => place.zone !== zone || place.card?.coveredBy) && action(id, () => move(places, zone))
    const hasTarget =
      ownSide.value && fieldCards(ownSide.value).some(({ instanceId }) => places.every(({ key }) => key !== instanceId))
    const isHidden = places.every(({ zone }) => isHiddenZone(zone))
    return [
      offered(
        to('toFrontLine', 'frontLine'),
        to('toEnergyLine', 'energyLine'),
        hasTarget && places.length === 1 && action('raid', () => aimAtOwnCard(places, 'raid')),
        hasTarget && action('tuck', () => aimAtOwnCard(places, 'tuck')),
        isHidden && action('playFaceDown', () => move(places, 'energyLine', { isFaceUp: false })),
      ),
      offered(
        to('toHand', 'hand'),
        places.every(({ zone }) => zone === 'deck' || zone === 'life') &&
          action('toHandShown', () => move(places, 'hand', { isShown: true })),
        to('toReveal', 'reveal'),
        to('toSideline', 'sideline'),
        to('toRemoval', 'removal'),
        action('toDeckTop', () => move(places, 'deck')),
        action('toDeckBottom', () => move(places, 'deck', DECK_BOTTOM)),
        to('toLife', 'life'),
      ),
    ]
  }

  function groupsFor(places: Place[]): Action[][] {
    const [first] = places
    if (!first) return []
    const isSingle = places.length === 1
    if (!places.every(isOwn)) return [viewing(first)]
    const canFight = isSingle && first.zone === 'frontLine' && isFieldPlace(first)
    const groups = [
      [...(canFight ? fighting(first) : []), ...changing(places)],
      ...moving(places),
      isSingle ? viewing(first) : [],
    ]
    return groups.filter((group) => group.length > 0)
  }

  return {
    groupsFor,
    likeliestFor(places) {
      const [first] = places
      const actions = groupsFor(places).flat()
      return first && isOwn(first) ? pickActions(actions, LIKELIEST[first.zone] ?? OTHERWISE) : actions
    },
  }
}
