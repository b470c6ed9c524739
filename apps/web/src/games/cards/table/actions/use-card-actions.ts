import { BP_STEP, cardsBeneath, fieldCards, isHiddenZone, type Zone } from '@playuniare/core/cards'
import { usePings } from '../board/use-pings'
import { knownFace, nameOfPlace, type Place } from '../layout/places'
import { useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import { type Action, action, offered, pickActions } from './action'
import type { ActionId } from './action-looks'
import { DECK_BOTTOM, isFieldPlace, useCardMoves } from './use-card-moves'
import { useEffects } from './use-effects'

export interface CardActions {
  /** All that can be done with these cards, in groups. */
  groupsFor(places: Place[]): Action[][]
  /** The likeliest of them first. */
  likeliestFor(places: Place[]): Action[]
}

const LIKELIEST: Partial<Record<Zone, ActionId[]>> = {
  hand: ['toEnergyLine', 'toFrontLine', 'raid', 'useEffect', 'toSideline', 'toReveal', 'zoom'],
  frontLine: [
    'block',
    'attack',
    'rest',
    'stand',
    'useEffect',
    'boost',
    'toSideline',
    'toEnergyLine',
    'editMarks',
    'openStack',
  ],
  energyLine: ['toFrontLine', 'rest', 'stand', 'useEffect', 'boost', 'toSideline', 'toHand', 'editMarks', 'openStack'],
  reveal: ['toSideline', 'toHand', 'useEffectOn', 'raid', 'toDeckBottom', 'toDeckTop', 'toRemoval', 'zoom'],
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
const OF_THE_OPPONENT: ActionId[] = ['aimEffect', 'point', 'zoom', 'openStack']

export function useCardActions(): CardActions {
  const { table, ownSide, isOwn, send } = useTable()
  const { move, fight, isDefending, changeBp, aimAtOwnCard } = useCardMoves()
  const effects = useEffects()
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
    if (isDefending(place)) return [action('block', () => fight(place))]
    const isTarget = (target: Place): boolean => !isOwn(target) && isFieldPlace(target)
    return offered(
      action('attack', () => fight(place)),
      table.value.seats.some((side, seat) => seat !== place.seat && fieldCards(side).length > 0) &&
        action(
          'attackCard',
          () => (selection.aim.value = { kind: 'attack', canHit: isTarget, hit: (target) => fight(place, target) }),
        ),
    )
  }

  function using(place: Place): Action[] {
    const draft = { sourceKey: place.key, targetKeys: [] }
    return effects.canUse(place)
      ? [action('useEffect', () => effects.use(draft)), action('useEffectOn', () => effects.aim(draft))]
      : []
  }

  function asking(places: Place[]): Action[] {
    if (!ownSide.value || !places.every(effects.isInSight)) return []
    const draft = { targetKeys: places.map(({ key }) => key) }
    return [action('aimEffect', () => effects.compose(draft)), ...effects.asksFor(draft)]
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
    const changeEveryBp = (amount: number): void => places.forEach((place) => changeBp(place, amount))
    const [only] = places.length === 1 ? places : []
    return offered(
      canTap && action(isTapped ? 'rest' : 'stand', tap),
      isOnField && only && action('boost', () => (sheet.value = { kind: 'boost', key: only.key })),
      isOnField && action('raiseBp', () => changeEveryBp(BP_STEP)),
      isOnField && action('lowerBp', () => changeEveryBp(-BP_STEP)),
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
    const isEntering = !places.some(isFieldPlace)
    const isHidden = places.every(({ zone }) => isHiddenZone(zone))
    return [
      offered(
        to('toFrontLine', 'frontLine'),
        to('toEnergyLine', 'energyLine'),
        isEntering && action('toFrontLineStanding', () => move(places, 'frontLine', { isTapped: false })),
        isEntering && action('toEnergyLineStanding', () => move(places, 'energyLine', { isTapped: false })),
        hasTarget && places.length === 1 && action('raid', () => aimAtOwnCard(places, 'raid')),
        hasTarget && action('tuck', () => aimAtOwnCard(places, 'tuck')),
        hasTarget && action('tuckFaceUp', () => aimAtOwnCard(places, 'tuck', { isFaceUp: true })),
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
        places.some(({ zone }) => zone !== 'life') &&
          action('toLifeFaceUp', () => move(places, 'life', { isFaceUp: true })),
      ),
    ]
  }

  function groupsFor(places: Place[]): Action[][] {
    const [first] = places
    if (!first) return []
    const isSingle = places.length === 1
    if (!places.every(isOwn))
      return [asking(places), isSingle ? viewing(first) : []].filter((group) => group.length > 0)
    const canFight = isSingle && first.zone === 'frontLine' && isFieldPlace(first)
    const groups = [
      [...(canFight ? fighting(first) : []), ...(isSingle ? using(first) : []), ...changing(places)],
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
      return pickActions(actions, first && isOwn(first) ? (LIKELIEST[first.zone] ?? OTHERWISE) : OF_THE_OPPONENT)
    },
  }
}
