import type { Content } from './content'
import type { Boon, Effect } from './effects'
import { picturedEntries } from './pictured'
import type { ActMap, CardDefinition } from './schemas'

/** Notes a problem with an entry, unless all is well. */
type Expect = (isWell: boolean, problem: string) => void
type About = (kind: string, id: string) => Expect

function checkEffects(from: Content, expect: Expect, effects: Effect[], { canAim = false, canAsk = false }): void {
  for (const effect of effects) {
    if (effect.type === 'create') expect(from.cards.has(effect.cardId), `there is no card "${effect.cardId}"`)
    if (effect.type === 'discard') expect(canAsk || effect.isRandom, 'only a card played by hand can ask for a discard')
    if ('target' in effect) expect(canAim || effect.target !== 'chosen', 'nothing here chooses a target')
  }
}

function checkBoons(from: Content, expect: Expect, boons: Boon[], canPick: boolean): void {
  for (const boon of boons)
    if (boon.type === 'card') expect(from.cards.has(boon.cardId), `there is no card "${boon.cardId}"`)
  expect(boons.filter(({ type }) => type === 'pick').length <= Number(canPick), 'no card can be picked here')
}

function rulesOf({
  kind,
  cost,
  effects,
  triggers,
  heldEffects,
  isExhausted,
  isRetained,
  isPlayedOnDiscard,
}: CardDefinition): string {
  return JSON.stringify([kind, cost, effects, triggers, heldEffects, isExhausted, isRetained, isPlayedOnDiscard])
}

function checkCards(from: Content, about: About): void {
  const cards = [...from.cards.values()]
  for (const card of cards) {
    const expect = about('card', card.id)
    const upgraded = from.upgradedCards.get(card.id) ?? card
    const earlier = cards.slice(0, cards.indexOf(card))
    checkEffects(from, expect, card.effects, { canAim: true, canAsk: !card.isPlayedOnDiscard })
    checkEffects(from, expect, [...card.heldEffects, ...card.triggers.flatMap(({ effects }) => effects)], {})
    expect(
      card.jobId === null || from.jobs.get(card.jobId)?.classId === card.classId,
      `its class has no job "${card.jobId}"`,
    )
    expect(card.triggers.length === 0 || card.kind === 'power', 'only a power has triggers')
    expect(card.cost === null || rulesOf(upgraded) !== rulesOf(card), 'its upgrade changes nothing')
    expect(!earlier.some((other) => rulesOf(other) === rulesOf(card)), 'it is a copy of another card')
    expect(!earlier.some((other) => other.icon === card.icon), 'another card has its icon')
  }
}

function checkMap(from: Content, expect: Expect, { start, nodes }: ActMap): void {
  expect(
    start.every((id) => id in nodes),
    'it starts at a node that it does not have',
  )
  for (const [id, { type, row, next, enemy = [] }] of Object.entries(nodes)) {
    expect(
      next.every((other) => (nodes[other]?.row ?? 0) > row),
      `"${id}" must lead to nodes in later rows`,
    )
    expect((next.length === 0) === (type === 'boss'), `"${id}": a path ends at a boss, and nowhere else`)
    for (const enemyId of [enemy].flat()) expect(from.enemies.has(enemyId), `there is no enemy "${enemyId}"`)
  }
}

/** What the schemas cannot see: references, icons, and rules that span entries. Each problem names its entry. */
export function checkContent(from: Content, hasIcon: (name: string) => boolean): string[] {
  const problems: string[] = []
  const about: About = (kind, id) => (isWell, problem) =>
    void (isWell || problems.push(`Dungeon ${kind} "${id}": ${problem}`))
  checkCards(from, about)
  checkMap(from, about('map', 'tutorial'), from.tutorialMap)
  for (const { id, icon } of picturedEntries(from)) about('entry', id)(hasIcon(icon), `there is no icon "${icon}"`)
  for (const { id, effects } of from.potions.values())
    checkEffects(from, about('potion', id), effects, { canAim: true })
  for (const { id, triggers, onPickup, onRest } of from.relics.values()) {
    checkEffects(
      from,
      about('relic', id),
      triggers.flatMap(({ effects }) => effects),
      {},
    )
    checkBoons(from, about('relic', id), [...onPickup, ...onRest], false)
  }
  for (const { id, triggers, cardId } of from.jobs.values()) {
    checkEffects(
      from,
      about('job', id),
      triggers.flatMap(({ effects }) => effects),
      {},
    )
    about('job', id)(from.cards.get(cardId)?.jobId === id, `it has no card "${cardId}"`)
  }
  for (const { id, deck, relicId } of from.classes.values()) {
    for (const cardId of deck) about('class', id)(from.cards.has(cardId), `there is no card "${cardId}"`)
    about('class', id)(from.relics.has(relicId), `there is no relic "${relicId}"`)
  }
  for (const { id, moves } of from.enemies.values()) {
    about('enemy', id)(new Set(moves.map((move) => move.id)).size === moves.length, 'two moves share an id')
    for (const { effects } of moves) {
      checkEffects(from, about('enemy', id), effects, { canAim: true })
      about('enemy', id)(
        !effects.slice(1).some(({ type }) => type === 'attack'),
        'an attack must come first in its move, or its intent could be wrong',
      )
    }
  }
  for (const { id, easy, hard, elite, boss } of from.acts) {
    for (const enemyId of [easy, hard, elite, boss].flat(2))
      about('act', id)(from.enemies.has(enemyId), `there is no enemy "${enemyId}"`)
  }
  for (const { id, choices } of from.stories.values()) {
    const isSafe = ({ boons }: { boons: Boon[] }): boolean =>
      boons.every((boon) => boon.type !== 'pick' && (boon.type !== 'hp' || boon.amount > 0))
    about('story', id)(
      choices.some(({ price, outcomes }) => price === 0 && outcomes.every(isSafe)),
      'it needs a choice that anyone can take',
    )
    for (const { outcomes } of choices)
      for (const { boons } of outcomes) checkBoons(from, about('story', id), boons, outcomes.length === 1)
  }
  return problems
}
