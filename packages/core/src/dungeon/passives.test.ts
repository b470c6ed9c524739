import { expect, it } from 'vitest'
import { apply, arena, attack, journey, testCard, testPassive } from './testing/arena'

const passRound = (fight) => (fight.endTurn(), fight)
const inRoom = (type, relicIds) => {
  const trip = journey()
  trip.hero.relicIds = relicIds
  trip.enter(type)
  if (trip.run.fight) trip.slayAll()
  return trip.hero.prompts[0]
}
const restOptions = (relicIds) =>
  inRoom('rest', relicIds)
    .options.map(({ type }) => type)
    .join()
const cardsHeld = (relicIds) => passRound(arena({ relicIds, deck: Array(20).fill('brace') })).hero.piles.hand.length
const statusAfterRound = (status) => (relicIds) =>
  passRound(arena({ relicIds, enemies: [{ [status]: 8 }] })).foe.statuses[status]
const after = (act, read) => (relicIds) => {
  const fight = arena({ relicIds })
  act(fight)
  return read(fight)
}

it.for([
  [['hand-size', -1], cardsHeld, [5, 4]],
  [['keep-hand'], cardsHeld, [5, 10]],
  [['keep-energy', 2], (relicIds) => passRound(arena({ relicIds })).hero.energy, [3, 5]],
  [['keep-block', 6], (relicIds) => passRound(arena({ relicIds, hero: { block: 9 } })).hero.block, [0, 6]],
  [
    ['harm-cap', 5],
    (relicIds) => passRound(arena({ relicIds, enemies: [{ moves: [[attack(9)]] }] })).hero.hp,
    [41, 45],
  ],
  [['lasting', 1, { status: 'poison' }], statusAfterRound('poison'), [7, 8]],
  [['lasting', 1, { status: 'burn' }], statusAfterRound('burn'), [4, 6]],
  [
    ['cost', -1, { kind: 'attack' }],
    after(
      (fight) => ['swing', 'brace'].map((id) => fight.playCard(id)),
      ({ hero }) => hero.energy,
    ),
    [1, 2],
  ],
  [
    ['boost', 2, { status: 'burn' }],
    after(
      ({ cast }) => cast(apply('burn', 1), apply('burn', 1, { target: 'self' })),
      ({ foe, hero }) => `${foe.statuses.burn} ${hero.statuses.burn}`,
    ),
    ['1 1', '3 1'],
  ],
  [
    ['free-attack-bonus', 3],
    after(
      (fight) => ['swing', 'throwing-knife'].map((id) => fight.playCard(id)),
      ({ foe }) => foe.hp,
    ),
    [41, 38],
  ],
  [
    ['card-limit', 1],
    after(
      ({ cast }) => cast(),
      ({ attempt, give }) => attempt({ type: 'card-played', instanceId: give('hand', 1, testCard())[0] })?.reason,
    ),
    [undefined, 'card-limit'],
  ],
  [
    ['no-potions'],
    after(
      ({ hero }) => (hero.potionIds[0] = 'bark-tea'),
      ({ attempt }) => attempt({ type: 'potion-used', slot: 0 })?.reason,
    ),
    [undefined, 'no-potions'],
  ],
  [['rest-healing', -100], restOptions, ['heal,upgrade', 'upgrade']],
  [['no-upgrades'], restOptions, ['heal,upgrade', 'heal']],
  [['rest-removal'], restOptions, ['heal,upgrade', 'heal,upgrade,removal']],
  [['no-gold'], (relicIds) => inRoom('combat', relicIds).gains.gold, [18, 0]],
  [['reward-cards', -1], (relicIds) => inRoom('combat', relicIds).options.length, [3, 2]],
  [['prices', -20], (relicIds) => inRoom('shop', relicIds).options.at(-1).price, [55, 44]],
])('the passive %j changes its rule', ([passive, measure, withoutAndWith]) => {
  expect([[], [testPassive(...passive)]].map(measure)).toEqual(withoutAndWith)
})
