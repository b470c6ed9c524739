import { type Destination, isLine, isOnField, MAX_SEAT_CARDS, type TableCommandInput, type Zone } from '@playuniare/core/cards'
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
