import {
  type BP_MARKS,
  type Destination,
  type Duration,
  isLine,
  isOnField,
  MAX_BP_CHANGE,
  MAX_SEAT_CARDS,
  type TableCommandInput,
  type Zone,
} from '@playuniare/core/cards'
import { nameOfPlace, type Place } from '../layout/places'
import { useSelection } from '../state/use-selection'
import { useTable } from '../state/use-table'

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
