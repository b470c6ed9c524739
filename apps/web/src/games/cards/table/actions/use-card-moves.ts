import {
  type BP_MARKS,
  type Destination,
  type Duration,
  isLine,
  isOnField,
  MAX_BP_CHANGE,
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
  /** Raids, and pays for it. With `isToFront`, the new stack also moves up to the front line. */
  raidAndPay(place: Place, target: Place, isToFront: boolean): Promise<void>
  /** Whether the opponent's attack waits for this card's owner to block or not. */
  isDefending(place: Pick<Place, 'seat'>): boolean
  /** Blocks, when an attack waits for an answer; otherwise attacks. */
  fight(place: Place, target?: Place): void
  changeBp(place: Place, amount: number, mark?: (typeof BP_MARKS)[Duration], isTapped?: boolean): void
  /** Asks for the card to raid on or tuck beneath. */
  aimAtOwnCard(places: Place[], mode: 'raid' | 'tuck', facing?: Pick<Destination, 'isFaceUp'>): void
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
  const { table, send, isOwn } = useTable()
  const selection = useSelection()

  const stack: CardMoves['stack'] = (places, target, mode, facing) => {
    void send({ type: 'cards-stacked', cards: places.map(nameOfPlace), targetId: target.key, mode, ...facing })
    selection.clear()
  }

  function isDefending({ seat }: Pick<Place, 'seat'>): boolean {
    const { attack } = table.value
    return attack !== null && attack.seat !== seat && !attack.isAnswered
  }

  return {
    move(places, zone, details) {
      // Cards enter the field resting.
      const entering = isLine(zone) && !places.some(isFieldPlace) ? { isTapped: true } : {}
      void send(moveCommand(places, { zone, ...entering, ...details }))
      selection.clear()
    },
    stack,
    async raidAndPay(place, target, isToFront) {
      selection.clear()
      const raid = {
        type: 'cards-stacked',
        cards: [nameOfPlace(place)],
        targetId: target.key,
        mode: 'raid',
      } satisfies TableCommandInput
      if (!(await send(raid))) return
      if (isToFront) void send({ type: 'card-moved', instanceId: place.key, zone: 'frontLine' })
      void send({ type: 'action-point-paid' })
    },
    isDefending,
    fight(place, target) {
      const { attack } = table.value
      if (attack && isDefending(place))
        void send({ type: 'attack-answered', attackId: attack.attackId, blockerId: place.key })
      else void send({ type: 'attack-declared', instanceId: place.key, targetId: target?.key })
      selection.clear()
    },
    changeBp({ key, card }, amount, mark = 'bpThisTurn', isTapped) {
      const total = (card?.marks?.[mark] ?? 0) + amount
      if (Math.abs(total) <= MAX_BP_CHANGE)
        void send({ type: 'card-annotated', instanceId: key, marks: { [mark]: total }, isTapped })
    },
    aimAtOwnCard(places, mode, facing) {
      selection.aim.value = {
        kind: mode,
        canHit: (target) => isOwn(target) && isFieldPlace(target) && places.every(({ key }) => key !== target.key),
        hit: (target) => stack(places, target, mode, facing),
      }
    },
  }
}

/** Returns the function that plays a drop. Where a drop could mean several moves, it opens a menu of them. */
export function useDrop(): (places: Place[], target: DropTarget, isFaceDown?: boolean) => void {
  const { move, stack, raidAndPay, fight } = useCardMoves()
  const { ownSide } = useTable()
  const { menu } = useOverlays()
  const { toViewport, isHandSorted } = useBoard()

  return (places, target, isFaceDown = false) => {
    const [first] = places
    if (!first) return
    if (target.kind === 'attack') return fight(first, target.target)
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
      const hasActionPoint = ownSide.value?.zones.actionPoints.some((card) => !card?.isTapped)
      const canPay = isSingle && first.zone === 'hand' && !isFaceDown && hasActionPoint
      return ask(
        offered(
          isSingle && stacking('raid'),
          canPay && action('raidAndPay', () => raidAndPay(first, target.occupant, false)),
          canPay && zone === 'energyLine' && action('raidForward', () => raidAndPay(first, target.occupant, true)),
          stacking('tuck'),
          !isFaceDown && action('tuckFaceUp', () => stack(places, target.occupant, 'tuck', { isFaceUp: true })),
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
