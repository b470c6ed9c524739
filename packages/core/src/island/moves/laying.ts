import { type Random, seededRandom, shuffled } from '../../engine/random'
import { edgeToPixel } from '../../hex/edge'
import type { Seat } from '../../protocol/room'
import type { EventOf } from '../events'
import type { Development, IslandOptions, Terrain } from '../island'
import { RESOURCES } from '../resources'
import { pipsOf } from '../rules/production'
import { at, CORNERS, type Side, SIDES } from '../topology'
import { deadlineAfter, type IslandDecision } from './island-decision'

type LaidBoard = EventOf<'island-laid'>['board']

const copies = <Item>(count: number, item: Item): Item[] => Array.from({ length: count }, () => item)

const TERRAINS = (['forest', 'pasture', 'fields'] as const)
  .flatMap((terrain) => copies<Terrain>(4, terrain))
  .concat(copies(3, 'hills'), copies(3, 'mountains'), 'desert')
const NUMBERS = [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12]
const DECK = copies<Development>(14, 'knight').concat(
  copies(5, 'victoryPoint'),
  copies(2, 'roadBuilding'),
  copies(2, 'plenty'),
  copies(2, 'monopoly'),
)

function bearing({ edge }: Side): number {
  const { x, y } = edgeToPixel(edge, 1)
  return Math.atan2(y, x)
}

const COAST = SIDES.filter(({ isCoast }) => isCoast).sort((left, right) => bearing(left) - bearing(right))
/** Three or four sides apart, so that no corner has two. */
const HARBOR_SIDES = [0, 3, 7, 10, 13, 17, 20, 23, 27].map((step) => at(COAST, step).index)

function layTiles(random: Random): LaidBoard['tiles'] {
  const terrains = shuffled(TERRAINS, random)
  for (;;) {
    const numbers = shuffled(NUMBERS, random)
    const tiles = terrains.map((terrain) => ({
      terrain,
      number: terrain === 'desert' ? null : (numbers.pop() ?? null),
    }))
    const hasTwoBest = CORNERS.some(
      (corner) => corner.tiles.filter(({ index }) => pipsOf(at(tiles, index).number) === 5).length > 1,
    )
    if (!hasTwoBest) return tiles
  }
}

function hashOf(text: string): number {
  return [...text].reduce(
    (hash, character) => Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193),
    0x811c9dc5,
  )
}

export function layIsland(decision: IslandDecision, seats: Seat[], options: IslandOptions): void {
  const { random, emit } = decision
  // The seed is public, so it must not also order the deck.
  const boardRandom = options.boardSeed === '' ? random : seededRandom(hashOf(options.boardSeed))
  const tiles = layTiles(boardRandom)
  const kinds = shuffled([...RESOURCES, ...copies(4, null)], boardRandom)
  const board = { tiles, harbors: HARBOR_SIDES.map((side, index) => ({ side, resource: kinds[index] ?? null })) }
  const first = random.below(seats.length)
  const order = [...seats.slice(first), ...seats.slice(0, first)]
  const robber = tiles.findIndex(({ terrain }) => terrain === 'desert')
  emit({ type: 'island-laid', options: { ...options }, board, robber, order, deck: shuffled(DECK, random) })
  emit({
    type: 'turn-passed',
    seat: at(order, 0),
    number: 0,
    phase: 'first-settlement',
    deadline: deadlineAfter(decision),
  })
}
