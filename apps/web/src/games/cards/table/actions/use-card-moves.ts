import {
  type Destination,
  isLine,
  isOnField,
  MAX_SEAT_CARDS,
  slotPosition,
  type TableCommandInput,
  type Zone,
} from '@playuniare/core/cards'
import type { DropTarget } from '../layout/drop-target'
import { nameOfPlace, type Place } from '../layout/places'
import { centerOf } from '../layout/rect'
import { useBoard } from '../state/use-board'
import { useOverlays } from '../state/use-overlays'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'
import { type Action, action, offered } from './action'

export const DECK_BOTTOM = { toIndex: MAX_SEAT_CARDS }

export interface CardMoves {
  move(places: Place[], zone: Zone, details?: Omit<Destination, 'zone'>): void
  stack(
    places: Place[],
    target: Place,
    mode: 'raid' | 'tuck' | 'swap' | 'replace',
    facing?: Pick<Destination, 'isFaceUp'>,
  ): void
  attack(attacker: Place, target?: Place): void
  /** Asks for the card to raid on or tuck beneath. */
  aimAtOwnCard(places: Place[], mode: 'raid' | 'tuck'): void
}

export function isFieldPlace({ card }: Place): boolean {
  return card !== null && isOnField(card)
}

function moveCommand(places: Place[], destination: Destination): TableCommandInput {
  const cards = places.map(nameOfPlace)
  return cards.length === 1
    ? { type: 'card-moved', ...cards[0], ...destination }
    : { type: 'cards-moved', cards, ...destination }
}

/** The commands behind moving cards, whichever gesture asked for them. */
export function useCardMoves(): CardMoves {
  const { send, isOwn } = useTable()
  const selection = useSelection()

  const stack: CardMoves['stack'] = (places, target, mode, facing) => {
    void send({ type: 'cards-stacked', cards: places.map(nameOfPlace), targetId: target.key, mode, ...facing })
    selection.clear()
  }

  return {
    move(places, zone, details) {
      // Cards enter the field resting.
      const entering = isLine(zone) && !places.some(isFieldPlace) ? { isTapped: true } : {}
      void send(moveCommand(places, { zone, ...entering, ...details }))
      selection.clear()
    },
    stack,
    attack(attacker, target) {
      void send({ type: 'attack-declared', instanceId: attacker.key, targetId: target?.key })
      selection.clear()
    },
    aimAtOwnCard(places, mode) {
      selection.aim.value = {
        kind: mode,
        canHit: (target) => isOwn(target) && isFieldPlace(target) && places.every(({ key }) => key !== target.key),
        hit: (target) => stack(places, target, mode),
      }
    },
  }
}

/** Returns the function that plays a drop. Where a drop could mean several moves, it opens a menu of them. */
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
