import type { Content } from './content'
import { type Boon, type Effect, type Hook, HOOKS_OF_OWN_TURN, isEnemyOnly, isQuestion, type Trigger } from './effects'
import { picturedEntries } from './pictured'
import type { ActMap, CardDefinition, EnemyDefinition, StoryChoice, StoryDefinition } from './schemas'

/** Notes a problem with an entry, unless all is well. */
type Expect = (isWell: boolean, problem: string) => void
type About = (kind: string, id: string) => Expect

/** What the effects of one place may do. */
interface Liberties {
  canAim?: boolean
  canAsk?: boolean
  canGamble?: boolean
  isEnemy?: boolean
}

const OWN_TURN: readonly Hook[] = HOOKS_OF_OWN_TURN
const HOOKS_ABOUT_AN_ENEMY: Hook[] = ['attacked', 'debuff-applied', 'snare-sprung']

function checkEffects(from: Content, expect: Expect, effects: Effect[], liberties: Liberties): void {
  const { canAim = false, canAsk = false, canGamble = false, isEnemy = false } = liberties
  const targets = effects.map(({ target }) => target)
  expect(canAim || !(targets.includes('chosen') || targets.includes('friend')), 'nothing here chooses a target')
  expect(!(targets.includes('chosen') && targets.includes('friend')), 'it cannot aim at both an enemy and a friend')
  for (const effect of effects) {
    const { type, target } = effect
    if (type === 'create') expect(from.cards.has(effect.cardId), `there is no card "${effect.cardId}"`)
    if ('enemyId' in effect) expect(from.enemies.has(effect.enemyId), `there is no enemy "${effect.enemyId}"`)
    expect(isEnemy || !isEnemyOnly(effect), `only an enemy can ${type}`)
    expect(!isEnemy || type !== 'create' || target !== 'self', 'an enemy has no cards')
    expect(
      canAsk || !(isQuestion(effect) || type === 'land'),
      'only a card played by hand can ask for cards or land them',
    )
    const isGamble = target === 'random' || type === 'conjure' || type === 'discard'
    expect(canGamble || !isGamble, 'chance after End turn would make intents wrong')
  }
}

function checkTriggers(from: Content, expect: Expect, triggers: Trigger[], isEnemy = false): void {
  expect(triggers.filter(({ every, isOnce }) => every > 1 || isOnce).length < 2, 'only one of its triggers can count')
  for (const { on, effects } of triggers) {
    const canAim = isEnemy || HOOKS_ABOUT_AN_ENEMY.includes(on)
    checkEffects(from, expect, effects, { canAim, canGamble: !isEnemy && OWN_TURN.includes(on), isEnemy })
  }
}

function checkBoons(from: Content, expect: Expect, boons: Boon[], canPick: boolean): void {
  for (const boon of boons) {
    if (boon.type === 'card') expect(from.cards.has(boon.cardId), `there is no card "${boon.cardId}"`)
    if (boon.type === 'relic' && boon.relicId)
      expect(from.relics.has(boon.relicId), `there is no relic "${boon.relicId}"`)
  }
  expect(boons.filter(({ type }) => type === 'pick').length <= Number(canPick), 'no card can be picked here')
}

const NOT_RULES = ['id', 'name', 'icon', 'rarity', 'classId', 'jobId', 'wayId', 'isAdvanced', 'unlockId']

/** Without its numbers, two cards that differ only in size read the same. */
function rulesOf(card: CardDefinition, hasNumbers: boolean): string {
  return JSON.stringify(card, (key, value) =>
    NOT_RULES.includes(key) || (key === 'amount' && !hasNumbers) ? undefined : value,
  )
}

function checkCards(from: Content, about: About): void {
  const earlier = { rules: new Set<string>(), icons: new Set<string>() }
  for (const card of from.cards.values()) {
    const expect = about('card', card.id)
    const job = from.jobs.get(card.jobId ?? '')
    const upgraded = from.upgradedCards.get(card.id) ?? card
    const grows = [...card.effects, ...card.heldEffects].some(({ type }) => type === 'grow')
    checkEffects(from, expect, card.effects, { canAim: true, canAsk: !card.isPlayedOnDiscard, canGamble: true })
    checkEffects(from, expect, card.landing, { canAim: true, canGamble: true })
    checkEffects(from, expect, card.heldEffects, {})
    checkTriggers(from, expect, card.triggers)
    expect(card.jobId === null || job?.classId === card.classId, `its class has no job "${card.jobId}"`)
    expect(card.wayId === null || !!job?.ways.some(({ id }) => id === card.wayId), `its job has no way "${card.wayId}"`)
    expect(card.triggers.length + card.passives.length === 0 || card.kind === 'power', 'only a power has lasting rules')
    expect(!grows || card.effects[0]?.type !== 'grow', 'it has no first number to raise')
    expect(card.cost === null || rulesOf(upgraded, true) !== rulesOf(card, true), 'its upgrade changes nothing')
    // A card may be a larger form of a starting card, or of one that another class finds, but never the same.
    const shape =
      card.rarity === 'basic' || card.rarity === 'special' ? card.id : `${card.classId}${rulesOf(card, false)}`
    expect(!earlier.rules.has(rulesOf(card, true)) && !earlier.rules.has(shape), 'it is a copy of another card')
    expect(!earlier.icons.has(card.icon), 'another card has its icon')
    earlier.rules.add(rulesOf(card, true)).add(shape)
    earlier.icons.add(card.icon)
  }
}

function checkEnemy(from: Content, expect: Expect, { tier, rule, moves }: EnemyDefinition): void {
  expect(new Set(moves.map((move) => move.id)).size === moves.length, 'two moves share an id')
  expect(tier === 'normal' || rule !== undefined, 'an elite or a boss needs a rule of its own')
  checkTriggers(from, expect, rule?.triggers ?? [], true)
  const isAttack = ({ type }: Effect): boolean => type === 'attack'
  expect(!rule?.triggers.some(({ effects }) => effects.some(isAttack)), 'a rule deals damage, and never attacks')
  for (const { effects } of moves) {
    checkEffects(from, expect, effects, { canAim: true, isEnemy: true })
    expect(!effects.slice(1).some(isAttack), 'a move has one attack, and it comes first')
  }
}

const boonsOf = ({ outcomes }: StoryChoice): Boon[] => outcomes.flatMap(({ boons }) => boons)

function checkStory(from: Content, expect: Expect, { choices }: StoryDefinition): void {
  const isSafe = (boon: Boon): boolean => boon.type !== 'pick' && (boon.type !== 'hp' || boon.amount > 0)
  const allBoons = [...from.stories.values()].flatMap((story) => story.choices.flatMap(boonsOf))
  expect(
    choices.some((choice) => choice.price === 0 && !choice.memory && boonsOf(choice).every(isSafe)),
    'it needs a choice that anyone can take',
  )
  for (const { outcomes, memory } of choices) {
    const isMade = allBoons.some((boon) => boon.type === 'remember' && boon.memory === memory)
    expect(memory === undefined || isMade, `no event leaves the memory "${memory}"`)
    for (const { boons } of outcomes) checkBoons(from, expect, boons, outcomes.length === 1)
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
  for (const enemy of from.enemies.values()) checkEnemy(from, about('enemy', enemy.id), enemy)
  for (const story of from.stories.values()) checkStory(from, about('story', story.id), story)
  for (const { id, boons } of from.gifts.values()) checkBoons(from, about('gift', id), boons, true)
  for (const { id, onStart } of from.ascensions) checkBoons(from, about('ascension', id), onStart, false)
  for (const { id, effects } of from.potions.values())
    checkEffects(from, about('potion', id), effects, { canAim: true, canGamble: true })
  for (const { id, triggers, onPickup, onRest } of from.relics.values()) {
    checkTriggers(from, about('relic', id), triggers)
    checkBoons(from, about('relic', id), [...onPickup, ...onRest], false)
  }
  for (const { id, triggers, cardId: firstCardId, third } of from.jobs.values()) {
    checkTriggers(from, about('job', id), [...triggers, ...third.triggers])
    for (const cardId of [firstCardId, third.cardId])
      about('job', id)(from.cards.get(cardId)?.jobId === id, `it has no card "${cardId}"`)
  }
  for (const { id, deck, relicId } of from.classes.values()) {
    for (const cardId of deck) about('class', id)(from.cards.has(cardId), `there is no card "${cardId}"`)
    about('class', id)(from.relics.has(relicId), `there is no relic "${relicId}"`)
  }
  for (const { id, easy, hard, elite, bosses, escort } of from.acts) {
    for (const enemyId of [easy, hard, elite, bosses, escort].flat(2))
      about('act', id)(from.enemies.has(enemyId), `there is no enemy "${enemyId}"`)
  }
  return problems
}
