import { type Random, seededRandom } from '@playuniare/core/engine'

export const TABLE_CARDS = 12
export const HAND_CARDS = 7

/** `card` is a place among the acting seat's cards on the table. */
export type Action =
  | { kind: 'move'; card: number; x: number; y: number }
  | { kind: 'tap'; card: number; isTapped: boolean }
  | { kind: 'flip'; card: number; isFaceUp: boolean }
  | { kind: 'draw' | 'putBack' | 'shuffle' }

/** The acting seat's side, as its opponent should see it. */
export interface Sight {
  table: { x: number; y: number; isTapped: boolean; isReadable: boolean }[]
  handSize: number
  readableHandCards: number
}

const POSITION_STEPS = 1000

/** One room's seeded stream of actions. Each changes something, and `expected` follows them all. */
export class Workload {
  readonly expected: Sight
  readonly #random: Random

  constructor(seed: number, positions: readonly { x: number; y: number }[] = []) {
    const table = Array.from({ length: TABLE_CARDS }, (_, card) => {
      const { x, y } = positions[card] ?? { x: 0.5, y: 0.5 }
      return { x, y, isTapped: false, isReadable: true }
    })
    this.expected = { table, handSize: HAND_CARDS, readableHandCards: 0 }
    this.#random = seededRandom(seed)
  }

  next(): Action {
    const roll = this.#random.below(100)
    const card = this.#random.below(TABLE_CARDS)
    const seen = this.expected.table[card]
    if (!seen) throw new Error(`The table has no card ${card}`)
    if (roll < 60) return { kind: 'move', card, x: (seen.x = this.#shift(seen.x)), y: (seen.y = this.#shift(seen.y)) }
    if (roll < 80) return { kind: 'tap', card, isTapped: (seen.isTapped = !seen.isTapped) }
    if (roll < 85) return { kind: 'flip', card, isFaceUp: (seen.isReadable = !seen.isReadable) }
    if (roll < 90) return { kind: 'shuffle' }
    const isDraw = this.expected.handSize === HAND_CARDS
    this.expected.handSize += isDraw ? 1 : -1
    return { kind: isDraw ? 'draw' : 'putBack' }
  }

  #shift(coordinate: number): number {
    const step = Math.round(coordinate * POSITION_STEPS) + 1 + this.#random.below(POSITION_STEPS - 1)
    return (step % POSITION_STEPS) / POSITION_STEPS
  }
}
