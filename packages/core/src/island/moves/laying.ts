import { meanBy } from 'es-toolkit'
import { type Random, seededRandom, shuffled } from '../../engine/random'
import { edgeToPixel } from '../../hex/edge'
import type { Seat } from '../../protocol/room'
import type { EventOf } from '../events'
import { DEVELOPMENTS, type IslandOptions } from '../island'
import { type Kit, kitFor } from '../kit'
import { pipsOf } from '../rules/production'
import { at } from '../topology'
import { deadlineAfter, type IslandDecision } from './island-decision'

type LaidBoard = EventOf<'island-laid'>['board']

/** In this order, so that a board seed goes on giving the same island. */
const TERRAINS = ['forest', 'pasture', 'fields', 'hills', 'mountains', 'desert'] as const

function pileOf<Kind extends string>(kinds: readonly Kind[], counts: Record<Kind, number>): Kind[] {
  return kinds.flatMap((kind) => Array.from({ length: counts[kind] }, () => kind))
}

/** They are spread evenly round the coast, three or four sides apart, so that no corner has two. */
function layHarbors({ topology, harbors, firstHarbor }: Kit, random: Random): LaidBoard['harbors'] {
  const coast = topology.sides
    .filter(({ isCoast }) => isCoast)
    .map(({ index, edge }) => ({ index, ...edgeToPixel(edge, 1) }))
  const middle = meanBy(coast, ({ x }) => x)
  coast.sort((left, right) => Math.atan2(left.y, left.x - middle) - Math.atan2(right.y, right.x - middle))
  return shuffled(harbors, random).map((resource, order) => ({
    side: at(coast, (firstHarbor + Math.round((order * coast.length) / harbors.length)) % coast.length).index,
    resource,
  }))
}

function layTiles(kit: Kit, random: Random): LaidBoard['tiles'] {
  const terrains = shuffled(pileOf(TERRAINS, kit.terrains), random)
  for (;;) {
    const numbers = shuffled(kit.numbers, random)
    const tiles = terrains.map((terrain) => ({
      terrain,
      number: terrain === 'desert' ? null : (numbers.pop() ?? null),
    }))
    const hasTwoBest = kit.topology.corners.some(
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
  const kit = kitFor(seats.length)
  const tiles = layTiles(kit, boardRandom)
  const board = { tiles, harbors: layHarbors(kit, boardRandom) }
  const first = random.below(seats.length)
  const order = [...seats.slice(first), ...seats.slice(0, first)]
  const robber = tiles.findIndex(({ terrain }) => terrain === 'desert')
  emit({
    type: 'island-laid',
    options: { ...options },
    board,
    robber,
    order,
    deck: shuffled(pileOf(DEVELOPMENTS, kit.deck), random),
  })
  emit({
    type: 'turn-passed',
    seat: at(order, 0),
    number: 0,
    phase: 'first-settlement',
    deadline: deadlineAfter(decision),
  })
}
