import { clone } from '../../engine/clone'
import { seededRandom } from '../../engine/random'
import { islandGame } from '../game'
import { addTo, amounts, total } from '../resources'
import { longestRoadOf } from '../rules/awards'
import { SMALL_ISLAND } from '../topology'

export const { tiles: TILES, corners: CORNERS, sides: SIDES } = SMALL_ISLAND

/** The middle tile's corners, clockwise from the top, and the sides that follow each. */
export const RING = TILES[9].corners
export const sideBetween = (from, to) => from.exits.find(({ corner }) => corner === to).side
export const RING_SIDES = RING.map((corner, order) => sideBetween(corner, RING[(order + 1) % 6]))
export const outward = (corner) => corner.exits.find((exit) => !RING.includes(exit.corner))

/** The sides of a walk of that length along the coast, with its corners. */
export function coastWalk(length, start = CORNERS.find((corner) => corner.tiles.length === 1)) {
  const corners = [start]
  while (corners.length <= length)
    corners.push(corners.at(-1).exits.find(({ side, corner }) => side.isCoast && !corners.includes(corner)).corner)
  return { corners, sides: corners.slice(1).map((corner, order) => sideBetween(corners[order], corner)) }
}

/** An empty island, in seat 0's main phase, to be arranged as a test needs. */
export function stagedIsland({ options = {}, isInSetup = false, seed = 1, seatCount = 3 } = {}) {
  const parsed = islandGame.schemas.options.parse(options)
  const state = islandGame.create(parsed, seatCount)
  const chance = seededRandom(seed)
  const loaded = []
  const random = { below: (bound) => loaded.shift() ?? chance.below(bound) }
  let events = []
  const emit = (event) => {
    events.push(event)
    islandGame.evolve(state, event)
  }
  const decision = (seat) => {
    events = []
    return { seat, now: 0, random, emit }
  }
  islandGame.start(state, decision(0), { playerIds: state.players.map((_, seat) => `player ${seat}`), options: parsed })
  state.order = state.players.map((_, seat) => seat)
  Object.assign(state.turn, { seat: 0 }, isInSetup ? {} : { number: 1, phase: 'main', dice: [1, 2] })
  const island = {
    state,
    /** What the next draws of chance will be. */
    loaded,
    attempt: (seat, command) => island.refusalOf(seat, command)?.reason,
    refusalOf: (seat, command) => islandGame.decide(state, islandGame.schemas.command.parse(command), decision(seat)),
    play(seat, command) {
      const refusal = island.refusalOf(seat, command)
      if (refusal) throw new Error(`${command.type}: ${refusal.message}`)
    },
    seenBy: (viewer) =>
      clone([events.map((event) => islandGame.redact(event, viewer)), islandGame.view(state, viewer)]),
    hand: (seat) => Object.fromEntries(Object.entries(state.players[seat].hand).filter(([, count]) => count > 0)),
    give(seat, cards) {
      addTo(state.players[seat].hand, amounts(cards))
      addTo(state.players[seat].notes.surelyHeld, amounts(cards))
      addTo(state.bank, amounts(cards), -1)
      state.players[seat].handSize += total(amounts(cards))
    },
    settle(seat, { index }, isCity = false) {
      state.buildings[index] = { seat, isCity }
      state.players[seat].built[isCity ? 'city' : 'settlement']++
    },
    pave(seat, sides) {
      for (const { index } of sides) state.roads[index] = seat
      state.players[seat].built.road += sides.length
      state.players[seat].roadLength = longestRoadOf(state, seat)
    },
    /** Makes the whole island desert but for these tiles, with the robber in a far corner. */
    sow(tiles) {
      state.board = {
        harbors: [],
        tiles: TILES.map(({ index }) => tiles[index] ?? { terrain: 'desert', number: null }),
      }
      state.robber = 0
    },
    roll(first, second) {
      Object.assign(state.turn, { phase: 'roll', dice: null })
      loaded.push(6 * (first - 1) + second - 1)
      island.play(state.turn.seat, { type: 'dice-rolled' })
    },
  }
  return island
}
