import { expect } from 'vitest'
import { describeLaws } from '../engine/testing/laws'
import { botMove } from './bot/bot'
import { randomMove } from './bot/random-move'
import { dungeonGame } from './game'
import { brokenInvariant } from './simulator/invariants'

/** Mostly good moves, so that the run gets somewhere; otherwise careless or illegal ones. */
function someCommand(view, seat, random) {
  const number = random.below(3)
  const careless = [
    { type: 'card-played', instanceId: random.below(14), target: random.below(8) },
    { type: 'potion-used', slot: number, target: 4 },
    { type: 'potion-dropped', slot: number },
    { type: 'option-chosen', promptId: view.nextPromptId - number, index: random.below(5) },
    { type: 'prompt-skipped', promptId: view.nextPromptId - number },
    { type: 'node-chosen', floor: view.floor, nodeId: `${1 + number}-${random.below(4)}` },
    { type: 'cards-discarded', instanceIds: [random.below(10)] },
    { type: 'cards-picked', instanceIds: [random.below(10)] },
    { type: 'patience-set', isPatient: number === 0 },
    { type: 'turn-ended', round: number, isEnded: false },
    { type: 'class-chosen', classId: 'mage' },
  ]
  const roll = random.below(10)
  const move = roll < 6 ? botMove(view, seat) : roll < 8 ? randomMove(view, seat, random) : undefined
  return move ?? careless[random.below(careless.length)]
}

describeLaws(dungeonGame, {
  refusedTypes: ['undo-requested'],
  options: (seed) => ({ mode: seed % 2 === 0 ? 'full' : 'short', ascension: seed % 3 }),
  resolve: () => ({ unlockIds: ['vigor', 'heirloom'], maxAscension: 2 }),
  opening: (seat) => [{ type: 'class-chosen', classId: ['rogue', 'archer', 'mage', 'warrior'][seat % 4] }],
  someCommand,
  someSignal: (view, _seat, random) => ({
    type: 'pinged',
    note: 'go',
    nodeId: random.below(2) ? view.map.start[0] : 'nowhere',
  }),

  // An act's seed shows in its map and its draws. Those of later acts must show in nothing.
  noteKnown: (run, _viewer, known) => known.add(run.act),
  alterUnknown(run, _viewer, known) {
    run.seeds = run.seeds.map((seed, index) => (known.has(index + 1) ? seed : seed + 1))
  },
  secretsOf: (run) => run.seeds,
  expectConserved: (run) => expect(brokenInvariant(run)).toBeUndefined(),
})
