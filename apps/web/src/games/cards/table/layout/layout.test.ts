import { isLine, ZONES } from '@playuniare/core/cards'
import { seededRandom } from '@playuniare/core/engine'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { playingTable } from '../../../../../../../packages/core/src/cards/testing/dealt-table'
import { someCommand } from '../../../../../../../packages/core/src/cards/testing/random-play'
import { areaNear } from './drop-target'
import { CARD_RATIO, layoutTable } from './geometry'
import { placesIn } from './places'
import { centerOf } from './rect'
import { listAreas, listSprites } from './sprites'

/** What a screen of 320 px leaves for the board, beside the toolbar or above a replay's controls. */
const SMALLEST_BOARD = 260
const SMALLEST_ZONE = 12
const ROUNDING = 0.01
const NO_SPECTATORS = []

/** A view of a game of random commands, after some cards were drawn and turned up by the handful. */
function playedView({ seed, seatCount, commandCount, drawnCount, revealedCount }) {
  const table = playingTable({ seed })
  const random = seededRandom(seed)
  const fromDeck = (count) => Array.from({ length: count }, (_, index) => ({ from: { zone: 'deck', index } }))
  if (drawnCount > 0) table.play(0, { type: 'card-drawn', count: drawnCount })
  if (revealedCount > 0) table.play(0, { type: 'cards-moved', cards: fromDeck(revealedCount), zone: 'reveal' })
  for (let step = 0; step < commandCount; step++) {
    const seat = random.below(2)
    table.attempt(seat, someCommand(table.view(seat), seat, random), NO_SPECTATORS)
  }
  const view = table.view(0)
  return { ...view, seats: view.seats.slice(0, seatCount) }
}

const SEED = Number(process.env.SEED ?? 1)
const views = fc
  .sample(
    fc.record({
      seed: fc.nat(),
      seatCount: fc.constantFrom(1, 2),
      commandCount: fc.nat(150),
      drawnCount: fc.nat(20),
      revealedCount: fc.nat(15),
    }),
    { seed: SEED, numRuns: 30 },
  )
  .map(playedView)
const lengths = fc.oneof(fc.integer({ min: SMALLEST_BOARD, max: 900 }), fc.integer({ min: 900, max: 3840 }))

function forEveryBoard(check) {
  const property = fc.property(lengths, lengths, fc.nat(views.length - 1), fc.nat(1), (width, height, game, seat) => {
    const table = views[game]
    const geometry = layoutTable(width, height, table.seats.length > 1)
    const arrangement = { table, geometry, nearSeat: seat % table.seats.length, isHandSorted: false }
    const areas = listAreas(arrangement)
    check({ width, height, table, geometry, areas, sprites: listSprites(arrangement, areas) })
  })
  fc.assert(property, { seed: SEED, numRuns: 300 })
}

function turned({ x, y }, degrees) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)]
  return { x: x * cos - y * sin, y: x * sin + y * cos }
}

/** A point of a card on the board, from shares of its width and height that run from -0.5 to 0.5. */
function pointOn(sprite, cardWidth, across, down) {
  const width = cardWidth * sprite.scale
  const { x, y } = turned({ x: across * width, y: (down * width) / CARD_RATIO }, sprite.angle)
  return { x: sprite.x + x, y: sprite.y + y }
}

/** A card's middle, the middles of its sides, and its corners. */
const SPOTS = [0, -0.499, 0.499].flatMap((across) => [0, -0.499, 0.499].map((down) => [across, down]))

function covers(sprite, cardWidth, point) {
  const { x, y } = turned({ x: point.x - sprite.x, y: point.y - sprite.y }, -sprite.angle)
  return Math.max(Math.abs(x), Math.abs(y) * CARD_RATIO) < (cardWidth * sprite.scale) / 2
}

function isOnBoard({ x, y }, { width, height }) {
  return x > -ROUNDING && y > -ROUNDING && x < width + ROUNDING && y < height + ROUNDING
}

function overlap(first, second) {
  const shared = (start, length) =>
    Math.min(first[start] + first[length], second[start] + second[length]) - Math.max(first[start], second[start])
  return shared('x', 'width') > ROUNDING && shared('y', 'height') > ROUNDING
}

function partsOf({ geometry: { bar, nearBadge, farBadge, spare }, areas }) {
  const zones = areas.map(({ seat, zone, rect }) => [`${zone} of seat ${seat}`, rect])
  return [...zones, ...Object.entries({ bar, nearBadge, farBadge, spare }).filter(([, rect]) => rect)]
}

it('gives every zone a place on the board, where a drop finds it', () =>
  forEveryBoard((board) => {
    expect(board.areas).toHaveLength(board.table.seats.length * ZONES.length)
    const strays = partsOf(board).filter(
      ([, { x, y, width, height }]) =>
        Math.min(width, height) < SMALLEST_ZONE ||
        !isOnBoard({ x, y }, board) ||
        !isOnBoard({ x: x + width, y: y + height }, board),
    )
    expect(strays).toEqual([])
    expect(board.areas.filter((area) => areaNear(board.areas, centerOf(area.rect)) !== area)).toEqual([])
  }))

it('lets no two zones overlap, nor a zone and the bar, a badge or the preview', () =>
  forEveryBoard((board) => {
    const parts = partsOf(board)
    const clashes = parts.flatMap(([name, rect], index) =>
      parts.slice(0, index).flatMap(([otherName, other]) => (overlap(rect, other) ? [`${name}, ${otherName}`] : [])),
    )
    expect(clashes).toEqual([])
  }))

it('draws every card but those deep in a pile or a stack', () =>
  forEveryBoard(({ table, areas, sprites }) => {
    const onTop = areas.flatMap(({ seat, zone }) => {
      const places = placesIn(table, seat, zone).filter(({ card }) => !card?.coveredBy)
      return ['deck', 'sideline', 'removal'].includes(zone) ? places.slice(0, 1) : places
    })
    const keysOf = (places) => places.map(({ key }) => key).sort()
    expect(keysOf(sprites.filter(({ isBuried }) => !isBuried))).toEqual(keysOf(onTop))
  }))

it('keeps every card wholly on the board', () =>
  forEveryBoard((board) => {
    const cornersOf = (sprite) =>
      [-0.5, 0.5].flatMap((across) =>
        [-0.5, 0.5].map((down) => pointOn(sprite, board.geometry.cardWidth, across, down)),
      )
    const strays = board.sprites.filter(
      (sprite) => !(sprite.scale > 0) || !cornersOf(sprite).every((corner) => isOnBoard(corner, board)),
    )
    expect(strays.map(({ seat, zone, index }) => `${zone} ${index} of seat ${seat}`)).toEqual([])
  }))

it('leaves a part of each card uncovered, wherever cards are picked one by one', () =>
  forEveryBoard(({ geometry: { shape, cardWidth }, areas, sprites }) => {
    const nearSeat = areas.find(({ isFar }) => !isFar).seat
    // A press on any other card acts on its whole zone, or opens that as a sheet.
    const isPickedAlone = ({ seat, zone }) =>
      isLine(zone) || (zone === 'hand' ? seat === nearSeat : shape === 'wide' && ['life', 'reveal'].includes(zone))
    const shown = sprites.filter(({ isBuried }) => !isBuried)
    const isReachable = (sprite) => {
      // Of two cards on one layer, either may be on top.
      const above = shown.filter((other) => other !== sprite && other.layer >= sprite.layer)
      return SPOTS.map(([across, down]) => pointOn(sprite, cardWidth, across, down)).some(
        (point) => !above.some((other) => covers(other, cardWidth, point)),
      )
    }
    const covered = shown.filter((sprite) => isPickedAlone(sprite) && !isReachable(sprite))
    expect(covered.map(({ seat, zone, index }) => `${zone} ${index} of seat ${seat}`)).toEqual([])
  }))
